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
