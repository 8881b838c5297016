version: 1
name: What follows from a limit
extends: advanced
clauses:
  - id: L-1
    title: Each pitcher is warned once, and plays on
    text: One batter is plenty.
    limits: [{count: batters_faced, max: 1, then: warn, reason: "{pitcher} is over"}]
    examples:
      - answers: [WALK, {says: pitcher is over}, WALK, {never_says: is over}, relieve reliever, WALK]
        expect: {says: reliever is over, allowed: ready}

  - id: L-2
    title: A move sets off every warning that it earns
    text: Two reasons not to.
    limits:
      - {at: intentional_walk, then: warn, reason: The crowd boos}
      - {at: intentional_walk, then: warn, reason: The owner frowns}
    examples:
      - {answers: [intentional_walk], expect: {says: [crowd boos, owner frowns], bases: first}}

  - id: L-3
    title: A lineup can set off a warning
    text: Play a shortstop at short.
    limits: [{at: start, if: "!rated", then: warn, reason: "{player} is lost at {position}"}]
    examples:
      - {given: {pregame: true}, answers: [lineup reliever ss], expect: {says: reliever is lost at ss}}

  - id: L-4
    title: A pitcher who must leave does, if anybody may come in
    text: One batter each, and no starters in relief.
    limits:
      - {count: batters_faced, max: 1, then: must_leave}
      - {at: relieve, if: "!relieves", then: forbid}
    examples:
      - reading: WALK
        expect: {refused: [ready, intentional_walk, relieve sub], allowed: relieve reliever}
        also:
          - {name: with nobody legal he goes on, given: {bench: {sub: {}}}, expect: {allowed: ready, refused: relieve sub}}

  - id: L-5
    title: An injury overrides the limits on who may come in
    text: No position player pitches.
    limits: [{at: relieve, if: "!relieves", then: forbid}]
    examples:
      - given: {pitcher: {hurt: true}, bench: {sub: {}}}
        expect: {refused: ready, allowed: relieve sub}
        also:
          - {name: unless somebody is legal, given: {bench: {sub: {}, arm: {role: reliever}}}, expect: {refused: relieve sub}}

  - id: L-6
    title: A batter who must leave is replaced when he next comes up or fields
    text: One turn each.
    limits: [{at: batting, count: times_struck_out, max: 1, who: playing == 'rf', then: must_leave}]
    examples:
      - {answers: [strikeout, {allowed: swing}, strikeout x2], expect: {refused: ready, allowed: take_field sub rf}}

  - id: L-7
    title: Tired while lasts only as long as its condition
    text: He can't pitch from the stretch.
    limits: [{if: runners > 0, then: tired_while}]
    examples:
      - {answers: [WALK, {pitcher.tired: true}, HOMERUN], expect: {pitcher.tired: false, pitcher.pitched_tired: true}}

  - id: L-8
    title: Tired for good outlasts tired while
    text: A home run finishes him.
    limits:
      - {if: runners > 0, then: tired_while}
      - {if: homers_allowed > 0 && runners == 0, then: tired}
    examples:
      - {answers: [WALK, HOMERUN, WALK, gb(ss)A], expect: {bases: empty, pitcher.tired: true}}

  - id: L-9
    title: Uses per inning start again, and each side has its own
    text: One free pass an inning.
    limits: [{at: intentional_walk, max: 1, per: inning, then: forbid}]
    examples:
      - answers: [intentional_walk, {refused: intentional_walk}, strikeout x3, {allowed: intentional_walk}, strikeout x3]
        expect: {inning: 2, allowed: intentional_walk}

  - id: L-10
    title: Holds are counted against the defence
    text: One hold a game. The one that was paid for stands.
    limits: [{at: hold, max: 1, then: forbid}]
    examples:
      - {given: {first: {}, third: {}}, answers: [hold first, strikeout], expect: {first.held: true, refused: hold third}}

  - id: L-11
    title: Several moves can share one allowance
    text: Two tricks a game.
    limits: [{at: [steal, bunt], max: 2, then: forbid}]
    examples:
      - {given: {first: {}}, answers: [steal first, 1, {allowed: bunt}, steal second, 1], expect: {refused: steal third}}

  - id: L-12
    title: A declaration is withdrawn when a limit no longer allows it
    text: The infield comes in only with a man on third.
    limits: [{at: infield_in, if: "!on_third", then: forbid}]
    examples:
      - {given: {third: {}}, answers: [infield_in, {depth: infield_in}, fly(cf)B], expect: {depth: back}}

  - id: L-13
    title: A season's count takes in this game
    text: A hundred batters a year.
    limits: [{count: batters_faced, per: season, max: 100, then: tired}]
    examples:
      - {given: {pitcher: {season_batters_faced: 98}}, answers: [WALK, {pitcher.tired: false}, WALK], expect: {pitcher.tired: true}}

  - id: L-14
    title: A double switch counts as a change in the field
    text: One change a game.
    limits: [{at: take_field, max: 1, then: forbid}]
    examples:
      - {given: {dh: false, outs: 1}, answers: [relieve reliever sub lf], expect: {refused: take_field cf rf}}

  - id: L-90
    title: A fielder who must give up his position may move or be replaced
    text: One out each behind the plate.
    limits: [{at: in_field, who: position == 'c', count: outs_at_c, max: 1, then: must_leave}]
    examples:
      - answers: [strikeout]
        expect: {refused: ready, says: must give up his position, allowed: [take_field sub c, take_field catcher 1b, take_field first_baseman c]}
      - answers: [strikeout, take_field first_baseman c, {refused: [ready, take_field catcher c]}, take_field catcher 1b]
        expect: {allowed: ready, first_baseman.outs_at_c: 1, catcher.outs_at_1b: 1, catcher.started_at: 1b}
