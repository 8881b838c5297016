  - id: RUBL-37
    title: 162 games, in two halves
    text: Each team plays 162 games, 81 of them at home, in two halves around an All-Star break. Series may be played in any order.
    reading: The dates, the three days of the break and who plays whom are our defaults. A league with its own schedule imports it.
    office:
      define:
        season_length: 162
      schedule:
        games: season_length
        home_games: season_length / 2
        opens: April 1
        closes: September 30
        phases:
          - {name: first half, break: 3}
          - {name: second half}
      examples:
        - {expect: {season_length: 162}}

  - id: RUBL-40
    title: Ties in the standings
    text: Of teams with the same record, the one with the better head-to-head record is ahead, and then the one with the better record in its division.
    reading: If they are still level, the higher d20 is ahead, and the roll is recorded.
    office:
      rankings:
        standings:
          by: [record, head_to_head, division_record, {toss: d20}]

  - id: RUBL-41
    title: Division playoffs
    text: >-
      Two qualifiers in a division play for it. Of three, the first has a bye while the second plays the third. Of four, the first plays
      the fourth and the second the third. The higher seed is Team A.
    reading: >-
      Our defaults: the top half of a division qualifies, from two to four teams; every series is a best of 7; Team A hosts games 1, 2, 6 and 7;
      days off follow games 2 and 5; and more than two division champions play down to two, paired by record.
    needs: [RUBL-42]
    office:
      define:
        division_qualifiers: clamp(team.division_size / 2, 2, 4)
      playoffs:
        qualify:
          - {top: division_qualifiers, of: division}
        best_of: 7
        hosts: 2-3-2
        off_after: [2, 5]
        rounds:
          - {name: Divisional Round, within: division, leave: 2}
          - {name: Divisional Championship Series, within: division, leave: 1}
          - {name: League Championship Series, leave: 2}
          - {name: World Series, home_field: world_series}
      examples:
        - {given: {team.division_size: 4}, expect: {division_qualifiers: 2}}
        - {given: {team.division_size: 6}, expect: {division_qualifiers: 3}}
        - {given: {team.division_size: 12}, expect: {division_qualifiers: 4}}

  - id: RUBL-42
    title: Team A in the World Series
    text: It is the team with the better record, then the better head-to-head record, then the higher roll of a d20.
    office:
      rankings:
        world_series:
          by: [record, head_to_head, {toss: d20}]
