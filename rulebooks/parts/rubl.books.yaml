  - id: RUBL-55
    title: Playing time
    text: >-
      A pitcher may throw the innings on his card, and a fifth more if it has 50. A hitter may have the at-bats on his, and a fifth
      more if it has 130. Both round down.
    reading: The text gives no limit for hitters. We take the one that its rule on split cards implies.
    office:
      define:
        outs_allowed: "real_outs_recorded >= 150 ? real_outs_recorded * 6 / 5 : real_outs_recorded"
        at_bats_allowed: "real_at_bats >= 130 ? real_at_bats * 6 / 5 : real_at_bats"
      quotas:
        innings: {who: pitches, count: outs_recorded, max: outs_allowed, then: dispute}
        at_bats: {title: at-bats, who: hits, count: at_bats, max: at_bats_allowed, then: dispute}
      examples:
        - {given: {real_outs_recorded: 150, real_at_bats: 130}, expect: {outs_allowed: 180, at_bats_allowed: 156}}
        - {given: {real_outs_recorded: 147, real_at_bats: 129}, expect: {outs_allowed: 147, at_bats_allowed: 129}}

  - id: RUBL-56
    title: Split cards
    text: >-
      A manager may declare that a player will use his split cards, one after the other and never mixed. Each card earns the extra fifth,
      and a place in the playoffs, on its own totals.
    reading: He declares before the player's first game of the year.
    office:
      set:
        cards.split: true
      limits:
        - {at: split_cards, if: season_games > 0, reason: "{player} has already played this year with his own card"}
        - {at: change_card, if: card_used, reason: "{player} has left that card, and can't go back to it"}
        - at: bat
          during: playoffs
          if: split_card && hits && real_at_bats < 130
          reason: "The split card of {player} has {real_at_bats} at-bats, and the playoffs need 130"
      examples:
        - {at: split_cards, given: {season_games: 1}, then: forbid}
        - {at: change_card, given: {card_used: true}, then: forbid}
        - {at: change_card, then: allow}
        - {at: bat, given: {period: playoffs, split_card: true, hits: true, real_at_bats: 129}, then: forbid}
        - {at: bat, given: {period: playoffs, split_card: true, hits: true, real_at_bats: 130}, then: allow}

  - id: RUBL-57
    title: A reliever's rest
    text: >-
      A reliever who gets more than 8 outs sits out the next game that his team plays. A pitcher who is rated both to start and to relieve
      needs four days on the schedule before a start.
    reading: A day off doesn't rest the reliever. Only a game does.
    set:
      rest.needed.relief: "!started && outs_recorded > 8 ? 1 : 0"
    limits:
      - {at: [start, relieve], if: position == 'p' && rest_owed > 0 && !last_started, then: forbid, reason: "{player} must sit out a game after his long relief"}
      - {at: start, if: position == 'p' && role == 'swingman' && days_idle < 4, then: forbid, reason: "{player} needs 4 days' rest to start, and has had {days_idle}"}
    examples:
      - given: {inning: 9, outs: 2, defence_runs: 1, pitcher: {role: reliever, outs_recorded: 8}}
        reading: strikeout
        expect: {rest_due: 1}
        also:
          - {given: {pitcher: {outs_recorded: 7}}, expect: {rest_due: 0}}
      - given: {inning: 7, bench: {weary: {role: reliever, rest_owed: 1}, fresh: {role: reliever}}}
        expect: {refused: relieve weary, allowed: relieve fresh}
      - given: {pregame: true, park: {roofed: true}, pitcher: {role: swingman, days_idle: 3}}
        expect: {refused: lineup, says: needs 4 days}
        also:
          - {given: {pitcher: {days_idle: 4}}, expect: {allowed: lineup}}
    office:
      set:
        rest.clock: "started ? 'days' : 'games'"
      examples:
        - {given: {started: false}, expect: {rest.clock: games}}
        - {given: {started: true}, expect: {rest.clock: days}}

  - id: RUBL-58
    title: What an injury counts
    text: An injury counts games played, so a day off heals nobody; a starting pitcher's follows RUBL-59. In the playoffs it counts days.
    reading: It is the game in which he is hurt that decides.
    office:
      set:
        injury.clock: "period == 'playoffs' ? 'days' : role == 'starter' || started ? 'game_days' : 'games'"
      examples:
        - {given: {period: season}, expect: {injury.clock: games}}
        - {given: {period: playoffs}, expect: {injury.clock: days}}

  - id: RUBL-59
    title: A starter's injury
    text: >-
      A starting pitcher misses the next days on the schedule that have games, as if all were played in order. If those run past the end of
      the half while his team still has games to play in it, the count goes on from the start of that half.
    reading: A game that has been played is passed over.
    needs: [RUBL-58]
    office:
      set:
        injury.wraps: true
      examples:
        - {given: {period: season, role: starter}, expect: {injury.clock: game_days, injury.wraps: true}}

  - id: RUBL-62
    title: Playing too soon after an end-of-year trade
    text: >-
      A player who changes teams in an end-of-year trade and plays before the All-Star break sits out as many games as he played.
      The two managers of each such game may agree to play it again.
    office:
      define:
        too_soon: came_early && schedule_phase == 'first half'
      limits:
        - {at: play, if: too_soon, then: dispute, reason: "{player} came in an end-of-year trade, and may not play before the All-Star break"}
      hooks:
        - {at: after_line, when: too_soon, suspend: 1}
      examples:
        - {at: play, given: {came_early: true, schedule_phase: first half}, then: dispute}
        - {at: play, given: {came_early: true, schedule_phase: second half}, then: allow}

  - id: RUBL-66
    title: Breaking a rule on usage
    text: The two managers settle it between them, or the one who was wronged has the game played again.
    reading: Under RUBL-62 it takes both.
    office:
      set:
        result.breach: dispute
        dispute.replay_on_demand: "other.used(came_early) == 0"
      examples:
        - {expect: {dispute.replay_on_demand: true}}

  - id: RUBL-67
    title: Who may pitch in the playoffs
    text: A pitcher needs 50 innings on his card, or 40 if he is a left-handed reliever.
    office:
      define:
        playoff_outs_needed: "role == 'reliever' && throws == 'L' ? 120 : 150"
      limits:
        - at: pitch
          during: playoffs
          if: pitches && real_outs_recorded < playoff_outs_needed
          reason: "{player} has {real_outs_recorded / 3} innings on his card, and the playoffs need {playoff_outs_needed / 3}"
      examples:
        - {at: pitch, given: {period: playoffs, pitches: true, role: reliever, throws: R, real_outs_recorded: 135}, then: forbid}
        - {at: pitch, given: {period: playoffs, pitches: true, role: reliever, throws: L, real_outs_recorded: 120}, then: allow}
        - {at: pitch, given: {period: season, pitches: true, role: reliever, throws: R, real_outs_recorded: 135}, then: allow}

  - id: RUBL-68
    title: Relief in the playoffs
    text: >-
      A reliever has nine innings a series. One who also starts has his nine from his first relief on, and they then cover his starts too.
      After a start, nobody pitches again until he is rested.
    limits:
      - {at: [start, relieve], during: playoffs, if: position == 'p' && last_started && rest_owed > 0, then: forbid, reason: "{player} has not rested from his start"}
    examples:
      - given: {phase: playoffs, inning: 7, bench: {weary: {role: swingman, last_started: true, rest_owed: 1}, fresh: {role: reliever}}}
        expect: {refused: relieve weary}
        also:
          - {given: {phase: season}, expect: {allowed: relieve weary}}
    office:
      quotas:
        playoff_relief: {title: innings, who: relieves, during: playoffs, per: series, from: relieved, count: outs_recorded, max: 27}

  - id: RUBL-69
    title: POW 4 in the playoffs
    text: A starter with POW 4 has two starts a series. One who is also rated to relieve has none.
    limits:
      - at: start
        during: playoffs
        who: position == 'p' && starter_pow == 4 && role == 'starter'
        count: starts
        per: series
        max: 2
        then: forbid
        reason: "{player} has POW 4, and has had his two starts in this series"
      - {at: start, during: playoffs, if: position == 'p' && starter_pow == 4 && role == 'swingman', then: forbid, reason: "{player} has POW 4 and relieves, so he can't start in the playoffs"}
    examples:
      - given: {phase: playoffs, pregame: true, park: {roofed: true}, pitcher: {starter_pow: 4, series_starts: 2}}
        expect: {refused: lineup, says: his two starts}
        also:
          - {given: {pitcher: {series_starts: 1}}, expect: {allowed: lineup}}
          - {given: {pitcher: {series_starts: 0, role: swingman}}, expect: {refused: lineup}}
