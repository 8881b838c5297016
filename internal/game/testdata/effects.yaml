version: 1
name: What a hook can do
extends: advanced
clauses:
  - id: E-1
    title: A replaced result keeps its fielder
    text: A fly C is a double.
    hooks: [{at: result, when: result == 'flyC', result: double**}]
    examples:
      - {reading: fly(lf)C, expect: {bases: second, says: doubles to left}}

  - id: E-2
    title: A call before the throw takes no roll
    text: Nobody steals.
    hooks: [{at: before_throw, call: out}]
    examples:
      - {given: {first: {}}, answers: [steal first], expect: {outs: 1, bases: empty}}

  - id: E-3
    title: An error on the throw spares a runner who was out
    text: The tag is dropped on a 20.
    hooks: [{at: throw, when: roll == 20, call: safe, error: cover}]
    examples:
      - {given: {first: {}}, answers: [steal first, 20], expect: {bases: second, second.times_caught: 1, second_baseman.errors_made + ss.errors_made: 1}}

  - id: E-4
    title: An error where nobody was played on is how the batter reached
    text: A gbC is booted.
    hooks: [{at: result, when: result == 'gbC', result: all_safe, error: fielder}]
    examples:
      - {reading: gb(ss)C, expect: {play: reached_on_error, ss.errors_made: 1, bases: first}}

  - id: E-5
    title: An error is charged even if nobody moves
    text: A foul is dropped.
    hooks: [{at: result, when: result == 'foulout', result: no_pitch, error: catcher}]
    examples:
      - {reading: foulout(c), expect: {catcher.errors_made: 1, inning_batters: 0}}

  - id: E-6
    title: Runners advance from where a walk has forced them
    text: Ball four gets away.
    hooks: [{at: result, when: result == 'walk', advance: runners}]
    examples:
      - {given: {first: {}}, reading: WALK, expect: {bases: first_third}}

  - id: E-7
    title: A batter retired after his walk has still forced the run in
    text: He strays off first.
    hooks: [{at: play_end, when: play == 'walk', retire: batter}]
    examples:
      - {given: {first: {}, second: {}, third: {}}, reading: WALK, expect: {runs: 1, outs: 1, bases: second_third}}

  - id: E-8
    title: At the end of a play the runs are those that count
    text: The crowd counts along.
    hooks: [{at: play_end, say: "{play_runs} in"}]
    examples:
      - {given: {first: {}, second: {}, third: {}}, reading: WALK, expect: {says: 1 in}}

  - id: E-9
    title: There is no fourth out
    text: A strikeout clears the bases.
    hooks: [{at: result, when: result == 'strikeout', retire: runners}]
    examples:
      - {given: {outs: 1, first: {}, third: {}}, reading: strikeout, expect: {bottom: true, runs: 0}}

  - id: E-10
    title: A change to a rating lasts for its scope
    text: Nerves, slow legs and a sore arm.
    hooks:
      - at: bunt
        then:
          - {adjust: catcher.arm, add: 1, until: batter}
          - {adjust: pitcher.hold, add: 2, until: inning}
          - {adjust: lf.range, add: 1, until: game}
      - {at: swing, say: "{catcher.arm} {pitcher.hold} {lf.range}"}
    examples:
      - given: {first: {}}
        answers: [bunt, 1, 10, strikeout, {says: 0 2 4}, strikeout, strikeout x3, strikeout]
        expect: {says: 0 0 4}

  - id: E-11
    title: A counter is cleared when its scope ends
    text: Everything is counted.
    counters:
      tries: {of: team, per: batter}
      spell: {of: team, per: situation}
      frame: {of: team, per: inning}
      all: {of: team, per: game}
    hooks: [{at: [infield_in, infield_back], count: [tries, spell, frame, all]}]
    examples:
      - answers:
          - infield_in
          - infield_back
          - {pitcher.tries: 2, pitcher.spell: 2}
          - HOMERUN
          - {pitcher.tries: 0, pitcher.spell: 2}
          - strikeout
          - {pitcher.spell: 0, pitcher.frame: 2}
          - strikeout x2
        expect: {batter.frame: 0, batter.all: 2}

  - id: E-12
    title: A hook can tire a pitcher
    text: A home run breaks his heart.
    hooks: [{at: after_play, when: play == 'home_run', tire: pitcher}]
    examples:
      - {reading: HOMERUN, expect: {pitcher.tired: true}}

  - id: E-13
    title: A hurt runner is replaced before the next pitch
    text: It hurts to be hit.
    hooks: [{at: after_play, when: play == 'hit_by_pitch', injure: batter}]
    examples:
      - reading: HBP
        answers: [13]
        expect: {misses: 3, refused: swing, allowed: pinch_run sub first}
        also:
          - {name: unless he stays in, answers: [1], expect: {misses: -1, allowed: swing}}
          - {name: or there is nobody left, given: {bench: {}}, expect: {first.hurt: true, allowed: swing}}

  - id: E-14
    title: A removed fielder is replaced, and cannot move elsewhere
    text: The catcher argues every walk.
    hooks: [{at: after_play, when: play == 'walk', remove: catcher}]
    examples:
      - {reading: WALK, expect: {refused: [ready, take_field catcher 1b], allowed: take_field sub c}}

  - id: E-15
    title: A man hurt in the bullpen cannot come in
    text: Warming up is dangerous.
    set: {bullpen.warm_ups: true}
    hooks: [{at: warm_up, injure: player}]
    examples:
      - {given: {outs: 1}, answers: [warm_up reliever, 5], expect: {refused: relieve reliever}}

  - id: E-16
    title: A pinch hitter who stays in takes the field like anyone else
    text: He is announced.
    hooks: [{at: take_field, say: "{player} trots out to {position}"}]
    examples:
      - {given: {outs: 2}, answers: [pinch_hit sub, strikeout, strikeout], expect: {says: sub trots out to rf}}

  - id: E-17
    title: An offered tactic is called once for each batter
    text: The manager may glare.
    hooks: [{at: defence, offer: glare, then: {say: He glares}}]
    examples:
      - {answers: [glare, {says: He glares, refused: glare}, strikeout], expect: {allowed: glare}}

  - id: E-18
    title: A question goes to the side that it names
    text: A walk may be declined.
    hooks:
      - {at: result, when: result == 'walk', ask: offence, text: Take it?, then: {take: nothing, decline: {result: reroll}}}
    examples:
      - {reading: WALK, answers: [decline, HOMERUN], expect: {runs: 1, says: "Away: decline"}}

  - id: E-19
    title: Commentary never rolls the dice
    text: The announcer peeks.
    hooks: [{at: swing, say: "The white die is {white_die}"}]
    examples:
      - {reading: WALK, expect: {bases: first, says: white die}}

  - id: E-20
    title: A mercy rule ends the game in mid-inning
    text: Ten runs are enough.
    set: {game.called.mercy: offence_runs - defence_runs >= 10}
    examples:
      - {given: {inning: 3, offence_runs: 9}, reading: HOMERUN, expect: {over: true}}
