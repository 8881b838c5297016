version: 1
name: Lead Sharkitect
about: Super Advanced with more happening on the bases. The hold works on the lead, runners go on contact, and throws get away.
extends: super-advanced

clauses:
  - id: SHK-01
    title: The hold works on the lead
    text: >-
      The pitcher's hold adds a lead number, or takes one away if it is negative: 2 or 12 for a hold of 1, 4 or 10 for 2, 6 or 8 for 3,
      and 7 for 4.
    reading: >-
      The lower number is tried first. If neither can be used, the totals nearest in chances are. A hold beyond 4 counts as 4, and an out
      number is never added.
    set:
      steal.lead.chances.hold: {by: pitcher.hold, then: {-4: -6, -3: -5, -2: -3, -1: -1, 0: 0, 1: 1, 2: 3, 3: 5, 4: 6}}
    examples:
      - given: {first: {steal: 2-5/- (16-11)}, pitcher: {hold: -2}}
        answers: [lead first, 4]
        expect: {bases: first}
        also:
          - {answers: [lead first, 5, concede], expect: {bases: second}}
          - {given: {pitcher: {hold: 3}}, answers: [lead first, 6, concede], expect: {bases: second}}
          - {given: {pitcher: {hold: 3}}, answers: [lead first, 8], expect: {bases: first}}

  - id: SHK-02
    title: The steal takes only the arm
    text: >-
      The catcher's arm is added to the safe range, and the pitcher's hold is not. A runner with a good lead goes at once, and one without
      may go later on his second number.
    reading: The text is silent on being held, so that penalty stays.
    set:
      steal.safe.hold: 0
      steal.safe.battery_limit: 0
      hit_and_run.steal.safe.battery: catcher.arm
    examples:
      - given: {first: {steal: 2-5/- (16-11)}, catcher: {arm: -1}, pitcher: {hold: 3}}
        expect: {odds: {lead first: 15, steal first: 10}}
        also:
          - {given: {first: {held: true}}, expect: {odds: {lead first: 13, steal first: 6}}}

  - id: SHK-03
    title: Stealing third
    text: It takes a good lead, and goes on the second number plus the arm.
    needs: [SHK-02]
    restates: true
    examples:
      - given: {second: {steal: "*2-5/- (16-11)"}, catcher: {arm: -1}, pitcher: {hold: -1}}
        answers: [{odds: {lead second: 10}}, lead second, 7]
        expect: {refused: [lead second, steal second]}

  - id: SHK-04
    title: Running on contact
    text: >-
      With the infield in, a runner on third and the bases not full, the offence may say that he is running on contact. If it doesn't, a
      grounder that would get him at home gets the batter instead, and he holds. X chances are unchanged.
    reading: The text's "result 7" is the out at home. A runner on first is forced, and takes second.
    define:
      contact_spot: depth == 'infield_in' && on_third && bases != 'loaded' && outs < 2
      play_at_home: result == 'out_at_home' && !x_chance && contact_spot
    counters:
      on_contact: {of: team, per: batter}
    hooks:
      - {at: offence, when: contact_spot, offer: run_on_contact, text: run on contact, then: {count: on_contact}}
      - {at: grounder_play, when: play_at_home && on_contact == 0, result: out_runners_hold}
    examples:
      - given: {depth: infield_in, third: {}}
        answers: [{allowed: run_on_contact}, gb(ss)A]
        expect: {play: groundout, bases: third}
        also:
          - {given: {first: {}}, answers: [gb(ss)A], expect: {bases: second_third}}
          - {answers: [GB(ss)X, 20, 10], expect: {play: fielders_choice, bases: first}}
          - {given: {first: {}, second: {}}, answers: [], expect: {refused: run_on_contact}}

  - id: SHK-05
    title: The play on contact
    text: >-
      When he is running and the chart gives the out at home, the defence chooses. It can take the out at first and let him score, or throw
      home, where he is safe on his running less 6 plus the fielder's range. The pitcher always gets him.
    reading: The fielder's range is added, so a worse one helps the runner.
    needs: [SHK-04]
    define:
      contact_range: "position == 'p' ? 0 : clamp(third.running - 6 + fielder.range, 1, 19)"
    hooks:
      - at: grounder_play
        when: play_at_home && on_contact > 0
        ask: defence
        text: "Throw home, where {third} is safe {contact_range} times in 20, or take the out at first?"
        then:
          home: {chance: contact_range, then: {result: all_safe}}
          first: {result: out_runners_advance}
    examples:
      - given: {depth: infield_in, third: {running: 15}, ss: {range: 3}}
        answers: [run_on_contact, gb(ss)A, home, 12]
        expect: {runs: 1, outs: 0}
        also:
          - {answers: [run_on_contact, gb(ss)A, home, 13], expect: {runs: 0, outs: 1, bases: first}}
          - {answers: [run_on_contact, gb(ss)A, first], expect: {runs: 1, outs: 1}}
          - {answers: [run_on_contact, gb(p)A, home], expect: {runs: 0, outs: 1}}

  - id: SHK-06
    title: Tagging up from second
    text: >-
      A man on second can tag up on a fly B to any field, at his running plus the arm, 2 better to right and 2 worse to left. He is out
      only on 20 to right, 18-20 to center and 16-20 to left. On any other miss he holds.
    reading: Where the out numbers overlap his range, they win.
    set:
      running.tag_up.from_second: true
      running.tag_up.out_from: {by: position, then: {lf: 16, cf: 18}, else: 20}
    examples:
      - given: {second: {running: 12}}
        reading: fly(lf)B
        answers: [send, throw, 10]
        expect: {bases: third}
        also:
          - {answers: [send, throw, 15], expect: {bases: second}}
          - {answers: [send, throw, 16], expect: {bases: empty, outs: 2}}
          - {reading: fly(cf)B, answers: [send, throw, 17], expect: {safe_range: 12, bases: second}}

  - id: SHK-07
    title: Two runners tagging
    text: >-
      On a fly B? with runners on second and third, the offence says whether the man on third goes, the defence names its base, and the
      offence then says whether the man on second goes. A throw home gives him third.
    set:
      running.defence_first: throw == 'tag_up' && on_second
    examples:
      - given: {second: {}, third: {}}
        reading: fly(cf)B?
        answers: [send, home, send, 20]
        expect: {runs: 0, outs: 2, bases: third}
        also:
          - {answers: [send, third, hold], expect: {runs: 1, bases: second}}
          - {answers: [send, third, send, 20], expect: {runs: 1, outs: 2}}

  - id: SHK-08
    title: The batter takes second on the throw
    text: >-
      When a runner beats the throw on an open single with a roll of 1 to 6, the batter takes second, and any trailer ahead of him moves up.
    reading: With an outfielder's error on the same roll, it is one base in all.
    hooks:
      - {at: after_throw, when: "throw == 'extra_base' && result == 'single' && safe && roll <= 6", advance: waiting_trailers}
    examples:
      - given: {first: {}}
        reading: SINGLE(cf)
        answers: [send, throw, 6]
        expect: {bases: second_third, errors: 0}
        also:
          - {answers: [send, throw, 7], expect: {bases: first_third}}
          - {given: {second: {}}, expect: {runs: 1, bases: second_third}}
          - {answers: [send, throw, 3], expect: {bases: second_third, errors: 1}}

  - id: SHK-09
    title: The force at third
    text: >-
      With runners on first and second, a gb B may get the lead man at third. The pitcher and the third baseman manage it on a d20 of
      1-10, and the first baseman on one up to 6 less his range.
    hooks:
      - at: grounder
        when: bases == 'first_second' && outs < 2 && result == 'gbB' && !x_chance && position in ['p', '3b', '1b']
        chance: "position == '1b' ? 6 - fielder.range : 10"
        then: {result: force_at_third}
    examples:
      - given: {first: {}, second: {}, first_baseman: {range: 2}}
        answers: [gb(1b)B, 4]
        expect: {bases: first_second}
        also:
          - {answers: [gb(1b)B, 5], expect: {bases: first_third}}
          - {answers: [gb(p)B, 10], expect: {bases: first_second}}
          - {answers: [gb(3b)B, 11], expect: {bases: first_third}}

  - id: SHK-10
    title: The pitcher's wild pickoff
    text: >-
      A pitcher's error on an X grounder was really a wild pickoff throw: always with a lone runner on first, and on 1-10 with any other
      runners. They move up one, and the same batter is still up.
    reading: It is one base, whatever the size of the error. With the bases empty nothing changes.
    hooks:
      - at: fielding
        when: position == 'p' && error_bases > 0 && !hit && runners > 0
        chance: "bases == 'first' ? 20 : 10"
        then: {result: no_pitch, error: pitcher, advance: runners}
    examples:
      - given: {first: {}, pitcher: {e: 10}}
        reading: GB(p)X
        answers: [20, 14, 20]
        expect: {bases: second, errors: 1, batter.plate_appearances: 0}
        also:
          - {given: {second: {}}, answers: [20, 14, 1, 10], expect: {bases: second_third}}
          - {given: {second: {}}, answers: [20, 14, 1, 11], expect: {bases: loaded, play: reached_on_error}}

  - id: SHK-11
    title: An outfielder's wild throw
    text: >-
      A roll of 1 to 3 on an outfielder's throw is his error, and the trailing runners move up. The defence can avoid the risk by
      conceding the base.
    hooks:
      - {at: throw, when: outfield && roll <= 3, call: safe, error: fielder, advance: trailers}
    examples:
      - given: {first: {}}
        reading: DOUBLE(lf)
        answers: [send, throw, 3]
        expect: {runs: 1, errors: 1, bases: third}
        also:
          - {answers: [send, throw, 4], expect: {errors: 0, bases: second}}
          - {answers: [send, concede], expect: {runs: 1, bases: second}}

  - id: SHK-12
    title: The park single
    text: It moves the runners two bases with two out, and otherwise one.
    set:
      park.triangle.single: {when: outs == 2, then: single**, else: single*}
    examples:
      - given: {outs: 2, second: {}}
        answers: [">SINGLE*", 10]
        expect: {runs: 1}
        also:
          - {given: {outs: 1}, expect: {runs: 0, bases: first_third}}

  - id: SHK-13
    title: A weak hitter's park home run
    text: He gets an open double, so a man on first can be sent home.
    reading: Diamonds only; a plain N-HR is still a single. The throw comes from the batter's pull side.
    set:
      park.diamond.weak: double(pull)
    examples:
      - given: {first: {}, batter: {weak: true}}
        answers: ["#flyB", 5, send, throw, 10]
        expect: {play: double, runs: 1}
        also:
          - {answers: [N-HR], expect: {play: single}}

  - id: SHK-14
    title: How long an injury lasts
    text: >-
      On a d20 he stays in (1-5), or misses the rest of the game (6-10), and the next day on the schedule (11-15) or the next two (16-20).
      The base game's limit for durable players is off.
    set:
      injury.chart: {roll: d20, then: {1-5: -1, 6-10: 0, 11-15: 1, 16-20: 2}}
      injury.most_games.durable: 999
    examples:
      - reading: strikeout plus injury
        answers: [5]
        expect: {misses: -1}
        also:
          - {answers: [6], expect: {misses: 0}}
          - {answers: [11], expect: {misses: 1}}
          - {answers: [16], expect: {misses: 2}}

  - id: SHK-15
    title: Injuries count days
    text: An injury counts days on the schedule, so a day off heals.
    set:
      injury.clock: days
    office:
      set:
        injury.clock: days
      examples:
        - {expect: {injury.clock: days}}

  - id: SHK-16
    title: A pitcher's rest
    text: Three games running need a day. An outing of 2, 3, 5 or 7 innings needs 1, 2, 3 or 4 days, whoever pitched it.
    reading: This takes the place of the base game's charts. SHK-17 has the exception for a starred starter.
    set:
      rest.needed.running: "games_in_a_row >= 2 ? 1 : 0"
      rest.needed.start: 0
      rest.needed.relief: 0
      rest.needed.innings: "outs_recorded >= 21 && !starred ? 4 : outs_recorded >= 15 ? 3 : outs_recorded >= 9 ? 2 : outs_recorded >= 6 ? 1 : 0"
    examples:
      - given: {inning: 9, outs: 2, defence_runs: 1, pitcher: {role: reliever, outs_recorded: 5}}
        reading: strikeout
        expect: {rest_due: 1}
        also:
          - {given: {pitcher: {outs_recorded: 4}}, expect: {rest_due: 0}}
          - {given: {pitcher: {outs_recorded: 8}}, expect: {rest_due: 2}}
          - {given: {pitcher: {outs_recorded: 14}}, expect: {rest_due: 3}}
          - {given: {pitcher: {outs_recorded: 20}}, expect: {rest_due: 4}}
          - {given: {pitcher: {outs_recorded: 0, games_in_a_row: 1}}, expect: {rest_due: 0}}
          - {given: {pitcher: {outs_recorded: 0, games_in_a_row: 2}}, expect: {rest_due: 1}}

  - id: SHK-17
    title: Three days' rest
    text: >-
      After seven innings or more, an ace or a workhorse needs only three days. Anyone else may start on three, but is tired as soon as he is
      past his POW inning.
    reading: An ace or a workhorse is a starred starter.
    needs: [SHK-16]
    define:
      on_three_days: started && rest_owed == 1 && days_idle == 3 && last_outs >= 21
      unrested: rest_owed > 0 && !on_three_days || started && days_idle == 0 && !last_started
    limits:
      - {if: on_three_days && outs_recorded >= 3 * pow, then: tired, reason: "{pitcher} is past his POW inning on three days' rest"}
    examples:
      - given: {inning: 6, pitcher: {starter_pow: 6, rest_owed: 1, days_idle: 3, last_outs: 21, last_started: true}}
        answers: [strikeout x2, {pitcher.tired: false}, strikeout x4]
        expect: {inning: 7, bases: empty, pitcher.tired: true}
        also:
          - {given: {pitcher: {rest_owed: 0, starred: true}}, expect: {pitcher.tired: false}}
          - {given: {pitcher: {rest_owed: 2, days_idle: 2}}, answers: [strikeout], expect: {pitcher.tired: true}}
