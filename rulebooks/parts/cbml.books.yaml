  - id: CBML-32
    title: Days off
    text: A day off counts toward rest and toward an injury. A pitcher who has not had his rest comes in tired.
    reading: The league's charts for a starter's rest are missing, so ADV-19 stands in for them.
    set:
      rest.clock: days
      injury.clock: days
    office:
      set:
        injury.clock: days
      examples:
        - {expect: {injury.clock: days}}

  - id: CBML-33
    title: Twenty-eight starts
    text: Nobody starts more than 28 games in a regular season.
    office:
      define:
        starts_allowed: 28
      quotas:
        starts: {who: starts || season_starts > 0, count: started, max: starts_allowed}
      examples:
        - {expect: {starts_allowed: 28}}

  - id: CBML-34
    title: Three days running
    text: >-
      A reliever who has gone an inning or less two days running has one fresh inning on the third. If either outing was longer, or it is
      his fourth day, he comes in tired.
    reading: This takes the place of the base game's day off after two games.
    set:
      rest.needed.running: 0
    limits:
      - {if: "games_in_a_row >= 3 || games_in_a_row == 2 && max(last_outs, prior_outs) > 3", then: tired, reason: "{pitcher} has pitched {games_in_a_row} days running"}
      - {if: games_in_a_row == 2 && outs_recorded >= 3, then: tired, reason: "{pitcher} has had his one inning on a third day running"}
    examples:
      - given: {inning: 7, pitcher: {role: reliever, games_in_a_row: 2, last_outs: 3, prior_outs: 3}}
        answers: [strikeout x2, {pitcher.tired: false}, strikeout x4]
        expect: {pitcher.tired: true}
        also:
          - {given: {pitcher: {prior_outs: 4}}, answers: [strikeout], expect: {pitcher.tired: true}}
          - {given: {pitcher: {games_in_a_row: 3}}, answers: [strikeout], expect: {pitcher.tired: true}}
      - given: {inning: 9, outs: 2, defence_runs: 1, pitcher: {role: reliever, games_in_a_row: 1}}
        reading: strikeout
        expect: {rest_due: 0}

  - id: CBML-35
    title: Long outings
    text: >-
      A pitcher who goes past his dot innings is tired the next day. A reliever who goes 3, 4 or 6 innings needs 1, 2 or 3 days.
    reading: Where these and the base game differ, the longest rest holds.
    set:
      rest.needed.dot: "outs_recorded > 3 * pow ? 1 : 0"
      rest.needed.long_relief: "started ? 0 : outs_recorded >= 18 ? 3 : outs_recorded >= 12 ? 2 : outs_recorded >= 9 ? 1 : 0"
    examples:
      - given: {inning: 9, outs: 2, defence_runs: 1, pitcher: {role: reliever, relief_pow: 4, outs_recorded: 10}}
        reading: strikeout
        expect: {rest_due: 1}
        also:
          - {given: {pitcher: {outs_recorded: 7}}, expect: {rest_due: 0}}
          - {given: {pitcher: {outs_recorded: 11}}, expect: {rest_due: 2}}
          - {given: {pitcher: {outs_recorded: 17}}, expect: {rest_due: 3}}
          - {given: {pitcher: {outs_recorded: 3, relief_pow: 1}}, expect: {rest_due: 1}}

  - id: CBML-36
    title: Pitching during a rest
    text: Each time that a reliever pitches before he is rested, he owes what was left and a day more.
    set:
      rest.needed.unfinished: "rest_owed > 0 && !started ? rest_owed + 1 : rest_owed"
    examples:
      - given: {inning: 9, outs: 2, defence_runs: 1, pitcher: {role: reliever, rest_owed: 2}}
        reading: strikeout
        expect: {rest_due: 3}
        also:
          - {given: {pitcher: {rest_owed: 1}}, expect: {rest_due: 2}}

  - id: CBML-37
    title: Playing time
    text: A player may have 110% of the at-bats or innings on his card, scaled from 162 games to 96.
    reading: We round once, at the end, to the nearest at-bat or out.
    office:
      define:
        at_bats_allowed: (real_at_bats * 110 * 96 + 8100) / 16200
        outs_allowed: (real_outs_recorded * 110 * 96 + 8100) / 16200
      quotas:
        at_bats: {title: at-bats, who: hits, count: at_bats, max: at_bats_allowed}
        innings: {who: pitches, count: outs_recorded, max: outs_allowed}
      examples:
        - {given: {real_at_bats: 500, real_outs_recorded: 600}, expect: {at_bats_allowed: 326, outs_allowed: 391}}

  - id: CBML-38
    title: Going over
    text: A team forfeits each game in which a player goes over his limit, unless a double play took him there. The statistics stand.
    reading: A game in which he plays but adds nothing to the count is not forfeited.
    needs: [CBML-37]
    office:
      define:
        over_by_a_double_play: overuse < last_play_outs
      quotas:
        at_bats: {then: forfeit}
        innings: {then: forfeit, unless: over_by_a_double_play}
      examples:
        - {given: {overuse: 1, last_play_outs: 2}, expect: {over_by_a_double_play: true}}
        - {given: {overuse: 2, last_play_outs: 2}, expect: {over_by_a_double_play: false}}

  - id: CBML-53
    title: A starter in the playoff bullpen
    text: A starter may be named a reliever for the playoffs. He has endurance 2 and closer rating N there, and can't start.
    reading: He is named before the playoffs begin.
    office:
      recasts:
        playoff_reliever:
          who: starts
          during: playoffs
          role: reliever
          ratings: {starter_pow: 0, relief_pow: 2, closer: -1}
      limits:
        - {at: start, during: playoffs, if: position == 'p' && recast == 'playoff_reliever', reason: "{player} has been named a reliever for the playoffs"}
        - {at: recast, if: "team.roster(playoff_games) > 0", reason: "{team} have begun their playoffs"}
      examples:
        - {at: start, given: {period: playoffs, position: p, recast: playoff_reliever}, then: forbid}
        - {at: start, given: {period: season, position: p, recast: playoff_reliever}, then: allow}

  - id: CBML-54
    title: Playing time in the playoffs
    text: In a best of five a player may have 7.5% of the at-bats or innings on his card, and in a best of seven 10%.
    reading: We round to the nearest at-bat or out. The text names no penalty, so he leaves when he has had them.
    office:
      define:
        series_per_mille: "best_of <= 5 ? 75 : 100"
        series_at_bats_allowed: (real_at_bats * series_per_mille + 500) / 1000
        series_outs_allowed: (real_outs_recorded * series_per_mille + 500) / 1000
      quotas:
        playoff_at_bats: {title: at-bats, who: hits, during: playoffs, per: series, count: at_bats, max: series_at_bats_allowed}
        playoff_innings: {title: innings, who: pitches, during: playoffs, per: series, count: outs_recorded, max: series_outs_allowed, unless: overuse < last_play_outs}
      examples:
        - {given: {real_at_bats: 400, best_of: 5}, expect: {series_at_bats_allowed: 30}}
        - {given: {real_at_bats: 400, best_of: 7}, expect: {series_at_bats_allowed: 40}}
