  - id: RUBL-47
    title: Twenty-six men, and forty in September
    text: >-
      A team brings 26 players to a game, and the rest are in the minors. For September's games it brings 40,
      and if it has traded for anyone it must name them afresh.
    reading: The game's own date decides, whenever it is played. A team that has made no trade need name nobody.
    office:
      squads:
        regular: {size: 26}
        september: {when: "period == 'season' && game_month >= 9", size: 40, open: "squad_games == 0 || squad_newcomers > 0"}
      limits:
        - {at: game_start, if: "squad == 'september' && squad_newcomers > 0", reason: "{team} have traded for players, and must name their September squad"}
      examples:
        - {at: game_start, given: {squad: september, squad_newcomers: 1}, then: forbid}
        - {at: game_start, given: {squad: september}, then: allow}
        - {at: game_start, given: {squad: regular, squad_newcomers: 1}, then: allow}

  - id: RUBL-48
    title: A man for every position
    text: A game can't start while a team has nobody fit at some position. It must call someone up or, failing that, make a trade.
    reading: The text has no signing of free agents once the season is on, so we allow none.
    office:
      limits:
        - {at: game_start, if: "team.unmanned > 0", reason: "{team} have nobody fit to play {team.unmanned_at}, and must call someone up or trade for one"}
        - {at: sign, during: [season, playoffs], reason: "Free agents can't be signed once the season has opened"}
      examples:
        - {at: game_start, given: {team.unmanned: 1}, then: forbid}
        - {at: game_start, then: allow}
        - {at: sign, given: {period: season}, then: forbid}

  - id: RUBL-49
    title: Ten days down, and ten games' wait
    text: A player who is sent down stays for ten days. Nobody comes up in a team's first ten games, except for an injury.
    reading: >-
      The text names a ten-day rule without giving it. Our default counts schedule days, and lets a man up early if a position would be empty without him.
    needs: [RUBL-47]
    office:
      limits:
        - at: promote
          if: "days_down < 10 && !fills_gap && !(period == 'playoffs' && team.between_series)"
          reason: "{player} has served {days_down} of his 10 days in the minors"
        - at: promote
          if: "team.games_played < 10 && !replacing && !recovered && !fills_gap"
          reason: "{team} have played {team.games_played} games, and can call nobody up before their eleventh except for an injury"
      examples:
        - {at: promote, given: {days_down: 9, team.games_played: 50}, then: forbid}
        - {at: promote, given: {days_down: 10, team.games_played: 10}, then: allow}
        - {at: promote, given: {days_down: 2, team.games_played: 50, fills_gap: true}, then: allow}
        - {at: promote, given: {days_down: 99, team.games_played: 9}, then: forbid}
        - {at: promote, given: {days_down: 99, team.games_played: 9, replacing: true}, then: allow}

  - id: RUBL-50
    title: Moves in the playoffs
    text: The ten days are waived as each round starts. A player sent down during a series misses the rest of it, and the next.
    reading: As our default, he may still come up if a position would be empty without him.
    needs: [RUBL-49]
    office:
      squads:
        playoffs: {when: "period == 'playoffs'", size: 26}
      limits:
        - at: promote
          if: "squad == 'playoffs' && sent_down_mid_series && series_down < 1 && !fills_gap"
          reason: "{player} was sent down during a series, and misses that one and the next"
      examples:
        - {at: promote, given: {squad: playoffs, sent_down_mid_series: true}, then: forbid}
        - {at: promote, given: {squad: playoffs, sent_down_mid_series: true, series_down: 1}, then: allow}
        - {at: promote, given: {squad: playoffs}, then: allow}

  - id: RUBL-53
    title: Trading picks
    text: Picks may be traded up to a year beyond the current season, which turns over when the World Series ends.
    office:
      define:
        last_pick_year: "year + (period == 'winter' ? 2 : 1)"
      limits:
        - {at: trade_pick, count: pick.year, max: last_pick_year, reason: "Picks can be traded only up to the {last_pick_year} draft"}
      examples:
        - {at: trade_pick, given: {year: 2027, period: playoffs, pick.year: 2028}, then: allow}
        - {at: trade_pick, given: {year: 2027, period: playoffs, pick.year: 2029}, then: forbid}
        - {at: trade_pick, given: {year: 2027, period: winter, pick.year: 2029}, then: allow}

  - id: RUBL-60
    title: The trade deadline
    text: >-
      A player who is traded once either team has played 130 games can't be used in the playoffs.
      That is lifted when the regular season is over, or when his old team has been eliminated.
    office:
      set:
        trade.late: "period == 'season' && !season_over && max(team.games_played, other.games_played) >= 130 && !other.eliminated"
      limits:
        - {at: play, during: playoffs, if: traded_late, reason: "{player} was traded after game 129, too late for the playoffs"}
      examples:
        - {given: {period: season, team.games_played: 129, other.games_played: 129}, expect: {trade.late: false}}
        - {given: {period: season, team.games_played: 100, other.games_played: 130}, expect: {trade.late: true}}
        - {given: {period: season, other.games_played: 150, other.eliminated: true}, expect: {trade.late: false}}
        - {at: play, given: {period: playoffs, traded_late: true}, then: forbid}

  - id: RUBL-61
    title: End-of-year trades
    text: >-
      A trade may leave players with their teams until the World Series ends.
      Anyone else in such a trade stays where he is until after the All-Star break.
    reading: The break has come when both teams have played all of their first half.
    office:
      set:
        trade.held: "trade.year_end_players > 0 && period != 'playoffs' && min(team.phases_finished, other.phases_finished) < 1"
      examples:
        - {given: {trade.year_end_players: 1, team.phases_finished: 1}, expect: {trade.held: true}}
        - {given: {trade.year_end_players: 1, team.phases_finished: 1, other.phases_finished: 1}, expect: {trade.held: false}}
        - {expect: {trade.held: false}}

  - id: RUBL-63
    title: Trading a promised player on
    text: A team that is to get a player at the end of the year may trade him on, but only for the end of the year.
    office:
      limits:
        - {at: trade_player, if: "promised && !at_year_end", reason: "{player} is only promised to {other}, so he can be traded on only for the end of the year"}
      examples:
        - {at: trade_player, given: {promised: true}, then: forbid}
        - {at: trade_player, given: {promised: true, at_year_end: true}, then: allow}

  - id: RUBL-64
    title: No trading back
    text: A player can't be traded back to a team that he has left until a calendar year has passed.
    reading: Nor can a player promised for the end of the year be traded back to the team that still has him.
    office:
      limits:
        - {at: trade_player, if: "months_since_leaving < 12 || with_team", reason: "{player} can't go back to {team} within a year of leaving"}
      examples:
        - {at: trade_player, given: {months_since_leaving: 11}, then: forbid}
        - {at: trade_player, given: {months_since_leaving: 12}, then: allow}

  - id: RUBL-65
    title: A new manager's trades
    text: A first-year manager's trades need a majority vote, until every team has finished its regular season. A trade that is turned down may be offered again.
    office:
      limits:
        - {at: trade, if: "team.new_manager && (!season_over || team.incoming_manager)", then: vote, reason: "{team} have a first-year manager"}
      examples:
        - {at: trade, given: {team.new_manager: true, period: season}, then: vote}
        - {at: trade, given: {team.new_manager: true, period: playoffs, season_over: true}, then: allow}
        - {at: trade, given: {period: season}, then: allow}
