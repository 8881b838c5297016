version: 1
name: Planet japes
about: The d20 game with choices on every grounder, errors, harsher tiring, and five manager's options a game.
extends: d20

clauses:
  - id: JAPES-BASE
    title: What the league's text leaves unsaid
    text: There is always a DH, a starter may leave at any time, and there are no strategy cards.
    reading: Our defaults, not the league's rules. Borrow d20/D20-09 to keep a starter in for four innings.
    replaces: [D20-09, D20-11]
    set:
      lineup.dh: true
    examples:
      - given: {inning: 2}
        expect: {allowed: relieve reliever, refused: modify swing 2}

  - id: JAPES-01
    title: Starters play their positions
    text: A starter plays a position on his card. A man with no position may start at first, and anyone may be the DH.
    reading: The text's "DH" at first is a card with no position, not whoever fills that slot.
    limits:
      - {at: start, if: "!rated && !(position == '1b' && positions == 0)", then: forbid, reason: "{player} may not start at {position}"}
    examples:
      - given: {pregame: true, bench: {short: {plays: SS+4}, bat: {plays: DH}}}
        expect: {refused: [lineup short 3b, lineup short 1b], allowed: [lineup short ss, lineup short dh, lineup bat 1b]}

  - id: JAPES-02
    title: Substitutes out of position
    text: >-
      A substitute may play anywhere, at -5, with these exceptions. At first, another infielder is 0, a man with no position -2 and
      anyone else -1. At second or third, a shortstop loses 3 from his number and the other of the two loses 2. In center a corner
      outfielder is -1. In a corner a center fielder loses 1 if he is Speed A, 2 if B and 3 if C.
    reading: >-
      A corner outfielder in center is a flat -1; define corner_in_center as max(fielding_lf, fielding_rf) - 1 to take 1 off his own
      number. A starter who moves during the game counts as a substitute.
    replaces: [D20-07]
    define:
      corner_in_center: -1
    set:
      out_of_position.arm: -5
      out_of_position.fielding:
        by: position
        then:
          1b: "positions == 0 ? -2 : infielder ? 0 : -1"
          2b: "max(plays_ss ? fielding_ss - 3 : -5, plays_3b ? fielding_3b - 2 : -5)"
          3b: "max(plays_ss ? fielding_ss - 3 : -5, plays_2b ? fielding_2b - 2 : -5)"
          cf: "outfielder ? corner_in_center : -5"
          lf,rf: "plays_cf ? fielding_cf - speed_grade : -5"
        else: -5
    examples:
      - given: {bench: {short: {plays: SS+4}, center: {plays: CF+3, speed_grade: B}, backstop: {plays: C+6}, bat: {plays: DH}}}
        answers: [take_field short 3b, take_field center lf, take_field backstop 1b, take_field bat c]
        expect: {third_baseman.fielding: 1, lf.fielding: 1, first_baseman.fielding: -1, catcher.arm: -5}
        also:
          - {answers: [take_field short 1b, take_field center ss], expect: {first_baseman.fielding: 0, ss.fielding: -5}}
          - {given: {bench: {corner: {plays: LF+2}}}, answers: [take_field corner cf], expect: {cf.fielding: -1}}

  - id: JAPES-03
    title: Infield and outfield totals
    text: The infield is first, second, third and short added up, and the outfield is the three outfielders. The catcher and the DH add nothing.
    restates: true
    examples:
      - given: {catcher: {arm: 9}, first_baseman: {fielding: 1}, ss: {fielding: 4}, cf: {fielding: 3}}
        expect: {infield_total: 5, outfield_total: 3}

  - id: JAPES-04
    title: The pitch and the swing
    text: A d20 plus Control above the batter's On-Base reads the pitcher's chart, and otherwise the batter's. A second d20 reads it.
    restates: true
    examples:
      - given: {pitcher: {control: 3}, batter: {on_base: 9}}
        answers: [6, 12]
        expect: {says: batter's card, play: single}
        also:
          - {answers: [7, 12], expect: {says: pitcher's card, play: groundout}}

  - id: JAPES-05
    title: Strikeouts, pop-ups, walks and hits
    text: Runners hold on a strikeout or a pop-up, move only if forced on a walk, and move as many bases as the batter on a hit.
    restates: true
    examples:
      - given: {first: {}, third: {}}
        answers: [SO, PU, {bases: first_third}, BB]
        expect: {bases: loaded, never_says: does he go}
        also:
          - {answers: [1B], expect: {runs: 1, bases: first_second}}
          - {answers: [2B], expect: {runs: 1, bases: second_third}}
          - {answers: [3B], expect: {runs: 2, bases: third}}

  - id: JAPES-06
    title: The grounder
    text: >-
      Forced runners go, and the offence says whether the others do. The defence then takes any force, plays on a runner who went
      unforced, or tries for the double play. Anyone not played on is safe.
    reading: The batter counts as a forced runner, so the out at first is always there.
    set:
      grounder.managers_choose: true
    examples:
      - given: {first: {}, second: {}, third: {}}
        reading: GB
        answers: [home]
        expect: {says: "first, second, third, home, double_play", outs: 1, runs: 0, bases: loaded}
        also:
          - {given: {first: none, second: none}, answers: [hold], expect: {outs: 1, bases: third}}
          - {given: {first: none, second: none}, answers: [send, first], expect: {outs: 1, runs: 1}}

  - id: JAPES-07
    title: The unforced play
    text: The batter is safe. The runner is out if a d20 plus the infield is above his Speed.
    reading: There is no bonus for going home, since the text lists none.
    needs: [JAPES-06]
    set:
      grounder.unforced.safe.speed: speed
      grounder.unforced.safe.infield: -infield_total
    examples:
      - given: {third: {speed: 15}, ss: {fielding: 7}}
        reading: GB
        answers: [send, home, 8]
        expect: {runs: 1, outs: 0, bases: first}
        also:
          - {answers: [send, home, 9], expect: {runs: 0, outs: 1, bases: first}}

  - id: JAPES-08
    title: The double play
    text: The runner going to second is out, and so is the batter if a d20 plus the infield is above his Speed.
    needs: [JAPES-06]
    restates: true
    examples:
      - given: {first: {}, batter: {speed: 15}, ss: {fielding: 7}}
        reading: GB
        answers: [double_play, 9]
        expect: {outs: 2}
        also:
          - {answers: [double_play, 8], expect: {outs: 1, bases: first}}

  - id: JAPES-09
    title: Errors on the infield
    text: >-
      On either throw, a total under 10 is an error by the man at that base. The runner is safe, and everyone takes another base.
      Runs that come of it are unearned, and don't tire the pitcher.
    reading: >-
      The out at second stands. A run comes of the error if the man scored on it or reached by it; set scoring.earned_runs to
      rebuild_inning for the official way.
    needs: [JAPES-06]
    set:
      scoring.earned_runs: directly_caused
    hooks:
      - at: throw
        when: throw in ['grounder', 'double_play'] && roll + infield_total < 10
        then: {call: safe, error: cover, advance: everyone}
    examples:
      - given: {first: {}, second: {}, ss: {fielding: 7}}
        reading: GB
        answers: [double_play, 2]
        expect: {outs: 1, runs: 1, bases: second, first_baseman.errors_made: 1, pitcher.earned_runs: 0}
        also:
          - {answers: [double_play, 3], expect: {errors: 0, bases: first_third}}
          - name: on an unforced play
            given: {first: none}
            answers: [send, third, 2]
            expect: {outs: 0, runs: 1, bases: second, third_baseman.errors_made: 1}

  - id: JAPES-10
    title: Tagging up
    text: >-
      A fly ball lets the men on second and third tag up, and the defence throws at one. He is out if a d20 plus the outfield is above
      his Speed, with 5 added going home. A run is a sacrifice fly.
    reading: The text's second "manager", who picks the runner, is the defence's.
    restates: true
    examples:
      - given: {second: {speed: 15}, third: {speed: 15}, cf: {fielding: 4}}
        reading: FB
        answers: [send, send, home, 16]
        expect: {safe_range: 16, runs: 1, bases: third, says: sacrifice fly}
        also:
          - {answers: [send, send, third, 12], expect: {safe_range: 11, runs: 1, outs: 2}}
          - {given: {first: {}, second: none, third: none}, answers: [], expect: {never_says: does he go}}

  - id: JAPES-11
    title: The single plus
    text: After a 1B+, with second open, the batter may try to steal it with 5 added to his Speed. It uses no manager's option.
    reading: The try comes after any for an extra base, and is scored as a steal or a caught stealing.
    set:
      steal.single_plus_is_free: false
      steal.safe.single_plus: "result == 'single+' ? 5 : 0"
    examples:
      - given: {batter: {speed: 15}, catcher: {arm: 6}}
        answers: [1B+, send, 15]
        expect: {safe_range: 14, outs: 1}
        also:
          - {answers: [1B+, hold], expect: {bases: first}}
          - name: with all five options spent
            given: {first: {}}
            answers: [steal first, 6, steal second, 1, HR, BB, steal first, 6, bunt, PU, bunt, PU, {refused: steal second}, HR, 1B+, send, 6]
            expect: {bases: second}

  - id: JAPES-12
    title: The extra base
    text: A runner adds 5 to his Speed with two out. One who began the play in scoring position adds 5 more going home.
    reading: >-
      So a runner coming home from first on a double adds nothing for going home. Define home_bonus_applies as true to give it to him.
    define:
      home_bonus_applies: from != 'first'
    set:
      running.extra_base.safe.home: "target == 'home' && home_bonus_applies ? 5 : 0"
    examples:
      - given: {outs: 2, first: {speed: 15}, cf: {fielding: 7}}
        reading: 2B
        answers: [send, 13]
        expect: {safe_range: 13, runs: 1}
        also:
          - {given: {first: none, second: {speed: 15}}, reading: 1B, expect: {safe_range: 18}}

  - id: JAPES-13
    title: Moving up on the throw
    text: Behind a runner who is going home on a hit, the others may go too. The defence throws at one, and the rest are safe.
    reading: >-
      The batter may go only behind a throw home. Define batter_may_go as false to keep him where he is, or as true to let him stretch
      any hit.
    define:
      batter_may_go: behind_throw_home
    set:
      running.may_try: "throw == 'tag_up' ? from != 'first' : from != 'batter' || batter_may_go"
    examples:
      - given: {second: {}}
        reading: 1B
        answers: [send, send, second, 16]
        expect: {runs: 1, outs: 1}
        also:
          - {given: {first: {}, second: none}, answers: [send, 15], expect: {bases: first_third}}

  - id: JAPES-14
    title: Past his innings
    text: A pitcher loses 1 Control for each inning past his IP, and can go below zero.
    restates: true
    examples:
      - given: {inning: 9, pitcher: {ip: 6, control: 1}}
        answers: [11, 1]
        expect: {says: [Control -2, batter's card]}
        also:
          - {given: {inning: 6}, expect: {says: [Control 1, pitcher's card]}}

  - id: JAPES-15
    title: What tires a starter
    text: >-
      His fourth earned run takes an inning off a starter's IP, and so does every second one after it. So does every fourth
      unintentional walk.
    define:
      lost_innings: "(earned_runs < 4 ? 0 : earned_runs / 2 - 1) + walks_allowed / 4"
      starter_tiredness: inning - fresh_ip + lost_innings
    examples:
      - given: {inning: 6, offence_runs: 8, pitcher: {ip: 6}}
        expect: {pitcher.tiredness: 3}
        also:
          - {given: {offence_runs: 3}, expect: {pitcher.tiredness: 0}}
          - {given: {offence_runs: 0}, answers: [intentional_walk, BB x3, {pitcher.tiredness: 0}, BB], expect: {pitcher.tiredness: 1}}
          - name: an unearned run costs nothing
            given: {offence_runs: 3, first: {}, second: {}}
            answers: [GB, double_play, 1]
            expect: {pitcher.runs_allowed: 4, pitcher.tiredness: 0}

  - id: JAPES-16
    title: What tires a reliever
    text: A reliever's IP is counted in outs. Each earned run costs him three, and each unintentional walk one.
    reading: The inning is lost for each earned run. Define runs_that_tire as min(earned_runs, 1) for just the first.
    define:
      runs_that_tire: earned_runs
      outs_left: 3 * (fresh_ip - runs_that_tire) - walks_allowed - outs_recorded
      reliever_tiredness: "outs_left > 0 ? 0 : 1 + abs(outs_left) / 3"
    examples:
      - given: {inning: 8, pitcher: {role: reliever, ip: 1}}
        answers: [HR]
        expect: {pitcher.tiredness: 1}
        also:
          - {answers: [BB, SO, {pitcher.tiredness: 0}, SO], expect: {pitcher.tiredness: 1}}
          - {answers: [HR, SO x2, {pitcher.tiredness: 1}, BB], expect: {pitcher.tiredness: 2}}
          - {given: {outs: 2}, answers: [SO x4], expect: {inning: 9, pitcher.tiredness: 0}}
          - {answers: [HR x2], expect: {pitcher.tiredness: 2}}

  - id: JAPES-17
    title: Manager's options
    text: A manager may steal, bunt or walk a batter five times a game in all, and three times each.
    reading: Failed tries count, and extra innings add none.
    limits:
      - {at: [steal, bunt, intentional_walk], max: 5, then: forbid, reason: All five manager's options are spent}
      - {at: steal, max: 3, then: forbid, reason: All three steals are spent}
      - {at: bunt, max: 3, then: forbid, reason: All three bunts are spent}
      - {at: intentional_walk, max: 3, then: forbid, reason: All three intentional walks are spent}
    examples:
      - given: {first: {}, catcher: {arm: 5}}
        answers: [steal first, 1, steal second, 1, HR, BB, steal first, 1, {refused: steal second, allowed: bunt}, bunt, PU, bunt, PU]
        expect: {refused: steal second, says: all five}
        also:
          - {answers: [intentional_walk x2, {allowed: intentional_walk}, intentional_walk], expect: {refused: intentional_walk}}

  - id: JAPES-18
    title: The steal
    text: A runner is out at second if a d20 plus the catcher's Arm is above his Speed. At third the Arm is doubled.
    reading: One runner goes at a time, and nobody steals home.
    set:
      steal.safe.third: "target == 'third' ? -catcher.arm : 0"
    examples:
      - given: {first: {speed: 20}, catcher: {arm: 5}}
        answers: [steal first, 15, steal second, 11]
        expect: {safe_range: 10, outs: 1}
        also:
          - {answers: [steal first, 16], expect: {outs: 1}}
          - {given: {catcher: {arm: 7}}, answers: [steal first, 13], expect: {odds: {steal second: 6}}}

  - id: JAPES-19
    title: The catcher's error
    text: >-
      When a d20 plus the Arm is 5 or less, roll again and add the second baseman and the shortstop. Under 10 is the catcher's error: the
      runner is safe, everyone takes another base, and runs that come of it are unearned.
    reading: The text's "Battery Score" is the catcher's Arm, not doubled. Define battery_score to make it something else.
    define:
      battery_score: catcher.arm
    hooks:
      - at: throw
        when: throw == 'steal' && roll + battery_score <= 5
        chance: 9 - second_baseman.fielding - ss.fielding
        then: {call: safe, error: catcher, advance: runners}
    examples:
      - given: {first: {}, third: {}, catcher: {arm: 2}, ss: {fielding: 3}, second_baseman: {fielding: 2}}
        answers: [steal first, 3, 4]
        expect: {errors: 1, runs: 1, bases: third, pitcher.earned_runs: 0}
        also:
          - {answers: [steal first, 3, 5], expect: {errors: 0, bases: second_third}}
          - {answers: [steal first, 4], expect: {errors: 0}}

  - id: JAPES-20
    title: The bunt
    text: >-
      The batter rolls on the pitcher's chart, and there is no squeeze. On a pop-up or a strikeout the runners hold. On anything else they
      move up, and on a hit the batter is safe too if a d20 plus the infield is under his Speed.
    reading: >-
      A tie is an out here, as written; define bunter_wins_tie as true to match every other throw. There is no bunting at all with a
      runner on third.
    define:
      bunter_wins_tie: false
    set:
      bunt.chart:
        when: hit
        then: {chance: "batter.speed - infield_total - (bunter_wins_tie ? 0 : 1)", then: single*, else: out_runners_advance}
        else: {by: result, then: {popout: popout, strikeout: strikeout}, else: out_runners_advance}
    examples:
      - given: {first: {}, batter: {speed: 15}, ss: {fielding: 7}}
        answers: [bunt, 1B, 7]
        expect: {play: single, bases: first_second}
        also:
          - {answers: [bunt, 1B, 8], expect: {outs: 1, bases: second}}
          - {answers: [bunt, SO], expect: {outs: 1, bases: first}}
          - {answers: [bunt, BB], expect: {outs: 1, bases: second}}
          - {given: {third: {}}, answers: [], expect: {refused: bunt}}

  - id: JAPES-21
    title: After an intentional walk
    text: >-
      The man behind an intentional walk has 2 more On-Base if the bases were empty, and 1 more if one man was on. The walk doesn't tire
      the pitcher.
    reading: The bonus lasts one turn at bat, passes to a pinch hitter, and doesn't add up. Define walk_bonus as 1 for a flat one.
    define:
      walk_bonus: 3 - runners # the man just walked is one of them
    counters:
      protection: {of: team, per: batter}
    hooks:
      - {at: after_play, when: play == 'intentional_walk', count: batter.protection, to: walk_bonus}
    set:
      pitch.on_base.protection: batter.protection
    examples:
      - answers: [intentional_walk, 8, 1, {says: On-Base 11, never_says: pitcher's card}, 8, 3]
        expect: {says: [On-Base 9, pitcher's card], pitcher.walks_allowed: 0}
        also:
          - {given: {second: {}}, answers: [intentional_walk], expect: {protection: 1}}
          - {given: {second: {}, third: {}}, answers: [intentional_walk], expect: {protection: 0}}
          - {given: {first: {}, second: {}, third: {}}, answers: [intentional_walk], expect: {protection: 0}}

  - id: JAPES-22
    title: The standard roster
    text: >-
      A team has 20 cards worth 5,000 points at most: four starters, four relievers or closers, nine hitters who cover the field,
      and three more who aren't starters. Fantasy play has no cap.
    reading: >-
      Every card costs its full points. A card that can start counts as a starter. As our default, any number of teams may hold the same card.
      Define fantasy as true to lift the cap.
    office:
      define:
        fantasy: false
        advanced_roster: false
        roster_cards: "advanced_roster ? 25 : 20"
        roster_starters: "advanced_roster ? 5 : 4"
        points_cap: "advanced_roster ? 6000 : 5000"
      set:
        roster.copies: teams
      limits:
        - {at: [join, roster], count: roster(true), max: roster_cards, reason: "{team} may have {roster_cards} cards, not {roster(true)}"}
        - {at: [join, roster], if: "!fantasy", count: roster(points), max: points_cap, reason: "{team} may spend {points_cap} points, not {roster(points)}"}
        - {at: [join, roster], count: roster(starts), max: roster_starters, reason: "{team} may have {roster_starters} starters, not {roster(starts)}"}
        - {at: roster, count: roster(true), min: roster_cards, reason: "{team} need {roster_cards} cards, and have {roster(true)}"}
        - {at: roster, count: roster(starts), min: roster_starters, reason: "{team} need {roster_starters} starters, and have {roster(starts)}"}
        - {at: roster, count: roster(relieves && !starts), min: 4, reason: "{team} need 4 in the bullpen, and have {roster(relieves && !starts)}"}
        - {at: roster, count: roster(hits), min: 9, reason: "{team} need 9 hitters, and have {roster(hits)}"}
        - {at: roster, count: team.uncovered, max: 0, reason: "{team} have nobody to play {team.uncovered_at}"}
      examples:
        - {at: join, given: {roster(true): 20, roster(points): 5000, roster(starts): 4}, then: allow}
        - {at: join, given: {roster(points): 5010}, then: forbid}
        - {at: join, given: {roster(starts): 5}, then: forbid}
        - {at: roster, given: {roster(true): 20, roster(starts): 4, roster(relieves && !starts): 4, roster(hits): 12}, then: allow}
        - {at: roster, given: {roster(true): 20, roster(starts): 4, roster(relieves && !starts): 3, roster(hits): 13}, then: forbid}

  - id: JAPES-23
    title: The advanced roster
    text: >-
      In advanced play a team has 25 cards worth 6,000 points at most: five starters, four relievers or closers, nine hitters,
      and seven more who aren't starters, with a backup for every position.
    reading: >-
      Define advanced_roster as true to play it. A card backs up every position printed on it, and a position has a backup
      if the field can be filled with a man for it still to spare.
    needs: [JAPES-22]
    office:
      limits:
        - {at: roster, if: advanced_roster, count: team.unbacked, max: 0, reason: "{team} have no backup at {team.unbacked_at}"}
      examples:
        - {at: roster, given: {team.unbacked: 1}, then: allow}
        - {expect: {roster_cards: 20, roster_starters: 4, points_cap: 5000}}

  - id: JAPES-24
    title: The rotation
    text: Starters take their turns in order of points, dearest first, and none starts more than once in four games.
    reading: With five starters all five take a turn. A tie goes by surname, and a starter who is hurt is passed over.
    limits:
      - {at: start, if: position == 'p' && last_started && days_idle < 3, then: forbid, reason: "{player} has started within the last three games"}
    examples:
      - given: {pregame: true, pitcher: {last_started: true, days_idle: 2}, bench: {next: {role: starter}}}
        expect: {refused: lineup}
        also:
          - {given: {pitcher: {days_idle: 3}}, expect: {allowed: lineup}}
    office:
      set:
        rotation.order: points
      limits:
        - {at: start, if: position == 'p' && pitches && rotation_place > 1, reason: "It is not the turn of {player}, who is number {rotation_place} in line"}
      examples:
        - {at: start, given: {position: p, pitches: true, rotation_place: 2}, then: forbid}
        - {at: start, given: {position: p, pitches: true, rotation_place: 1}, then: allow}

  - id: JAPES-25
    title: No third game running
    text: A reliever may pitch two games running, but not a third.
    limits:
      - {at: relieve, if: games_in_a_row >= 2, then: forbid, reason: "{player} has pitched two games running, and is back next game"}
    examples:
      - given: {inning: 7, bench: {twice: {role: reliever, games_in_a_row: 2}, once: {role: reliever, games_in_a_row: 1}}}
        expect: {refused: relieve twice, says: back next game, allowed: relieve once}

  - id: JAPES-26
    title: The bullpen's rest
    text: >-
      Relief of more than 1, 2, 3 or 4 innings needs 1, 2, 3 or 4 games off, and pitching tired needs one. A reliever who still owes rest
      may pitch, but starts at IP 0.
    reading: >-
      Each outing is judged alone, and the longest rest holds, never the sum. The table is for the bullpen, since a starter could never
      keep his turn under it.
    set:
      rest.needed.relief: "started ? 0 : clamp((outs_recorded - 1) / 3, 0, 4)"
      rest.needed.tired: "!started && pitched_tired ? 1 : 0"
      rest.needed.unfinished: "started ? 0 : rest_owed"
    examples:
      - given: {inning: 9, outs: 2, defence_runs: 1, pitcher: {role: reliever, ip: 5, outs_recorded: 3}}
        reading: SO
        expect: {rest_due: 1}
        also:
          - {given: {pitcher: {outs_recorded: 2}}, expect: {rest_due: 0}}
          - {given: {pitcher: {outs_recorded: 6}}, expect: {rest_due: 2}}
          - {given: {pitcher: {outs_recorded: 12}}, expect: {rest_due: 4}}
          - {name: tired, given: {pitcher: {outs_recorded: 1, ip: 0}}, reading: none, answers: [BB, SO], expect: {rest_due: 1}}
          - {name: still owing, given: {pitcher: {outs_recorded: 1, rest_owed: 2}}, expect: {rest_due: 2}}
