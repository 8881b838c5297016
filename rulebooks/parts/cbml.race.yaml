  - id: CBML-30
    title: 96 games
    text: >-
      Thirteen teams, in divisions of five, four and four, play 96 games each: 12 against each rival in the division of five, 14 in the others,
      and 6 against every other team.
    reading: Each pair plays half its games in each park. A league of another shape still plays 96, in about those proportions.
    office:
      define:
        games_with_rival: "team.division_size >= 5 ? 12 : 14"
      schedule:
        divisions: [5, 4, 4]
        games: 96
        opponents: {division: games_with_rival, league: 6}
      examples:
        - {given: {team.division_size: 5}, expect: {games_with_rival: 12}}
        - {given: {team.division_size: 4}, expect: {games_with_rival: 14}}

  - id: CBML-31
    title: Spring, summer and fall
    text: >-
      A team's first 30 games are in the spring, the next 48 in the summer and the last 18 in the fall. It has 25 players active, and in the fall
      all of them. Day games come at the end of a series. A team has a day off after every fourth series.
    reading: Days are counted on each team's own sequence of games, and only those days off count. Each series has one day game.
    office:
      schedule:
        phases:
          - {name: spring, games: 30, time_of_year: spring}
          - {name: summer, games: 48, time_of_year: summer}
          - {name: fall, games: 18, time_of_year: fall}
        closes: September 30
        calendar: own
        off_after: 4
        night: series_game < series_length
      squads:
        regular: {size: 25}
        fall: {when: "period == 'season' && time_of_year == 'fall'", size: everyone}

  - id: CBML-48
    title: Six teams in the playoffs
    text: >-
      The three division winners and the three best of the rest qualify. The two best winners have byes, and the third is seed 3. Seeds 3 and 6,
      and 4 and 5, play a best of 5: a day off, two games at the lower seed, a day off and three at the higher, the last two by day.
      Games that aren't needed are days off.
    office:
      playoffs:
        qualify:
          - {name: division winner, top: 1, of: division}
          - {name: wild card, top: 3, of: league}

  - id: CBML-49
    title: The second round and the World Series
    text: >-
      Seed 1 meets the winner of 4 and 5, and seed 2 the winner of 3 and 6, in a best of 7: a day off, two games at the higher seed, a day off, three at the lower,
      a day off and two at the higher, with games 4 and 5 by day. After two days' rest the World Series goes the same way, with home field to the team
      with more wins, and games 1, 2, 6 and 7 by day.
    reading: The league's "division winner" is taken as the higher seed, since seed 3 has won a division too.
    needs: [CBML-48]
    office:
      rankings:
        world_series:
          by: [wins, standings]
      playoffs:
        rounds:
          - {name: First round, leave: 4, best_of: 5, hosts: LLHHH, off_after: [2], day_games: [4, 5]}
          - {name: Second round, leave: 2, best_of: 7, hosts: 2-3-2, off_after: [2, 5], day_games: [4, 5]}
          - {name: World Series, rest: 2, best_of: 7, hosts: 2-3-2, off_after: [2, 5], day_games: [1, 2, 6, 7], home_field: world_series}

  - id: CBML-50
    title: Ties that are played off
    text: >-
      A tie for a bye, a division or the last place in the playoffs is played off at night, with the season's rosters and a coin toss for the park.
      The first game takes the day off before the playoffs, and any more push them back. The commissioner may order a game for another tie.
    reading: Three or more tied teams play single games in rounds, and the coin also decides who sits one out.
    needs: [CBML-51]
    office:
      rankings:
        standings:
          by: [record, {play: [title, berth, bye], night: true, host: coin}, other_ties]

  - id: CBML-51
    title: Other ties
    text: The team with most wins among the tied is ahead. Then teams of one division go by their records in it, and then a coin is tossed.
    office:
      rankings:
        other_ties:
          by: [head_to_head_wins, {by: division_record, if: tie.in_division}, coin]
