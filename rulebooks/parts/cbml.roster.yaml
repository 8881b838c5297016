  - id: CBML-39
    title: Injury moves
    text: >-
      A hurt player may go down for the next game, with another in his place, and come back as soon as he is fit.
      A one-game injury brings no free replacement.
    reading: Between series, a man out for one game can still be sent down like anyone else.
    office:
      set:
        move.injury: injury_length > 1
      limits:
        - {at: demote, if: "injured && !injury_move && !team.between_series", reason: "{player} is out for only one game, which brings no free replacement"}
      examples:
        - {given: {injury_length: 1}, expect: {move.injury: false}}
        - {given: {injury_length: 2}, expect: {move.injury: true}}
        - {at: demote, given: {injured: true}, then: forbid}
        - {at: demote, given: {injured: true, injury_move: true}, then: allow}

  - id: CBML-40
    title: Call-ups
    text: >-
      A team may call up one player as each series starts, apart from injury moves. A player who is sent down stays for two series,
      unless a like player is hurt: a pitcher for a pitcher, or a hitter for a hitter.
    reading: As our default, a player just traded for may join the squad between series without using the call-up.
    needs: [CBML-39]
    office:
      squads:
        regular: {size: 25}
        fall: {when: "period == 'season' && time_of_year == 'fall'", size: everyone}
      set:
        move.free: "replacing || recovered || newcomer && acquired == 'trade' && team.between_series"
      limits:
        - {at: promote, if: "squad == 'regular' && !free_move && !team.between_series", reason: "{player} can come up only at the start of a series, or for an injury"}
        - {at: promote, if: "squad == 'regular' && !free_move", count: team.series_call_ups, max: 1, reason: "{team} have one call-up a series, and this would make {team.series_call_ups}"}
        - {at: promote, if: "squad == 'regular' && series_down < 2 && !recovered && !replacing_like", reason: "{player} has served {series_down} of his 2 series in the minors"}
      examples:
        - {at: promote, given: {squad: regular, team.between_series: true, team.series_call_ups: 1, series_down: 2}, then: allow}
        - {at: promote, given: {squad: regular, team.between_series: true, team.series_call_ups: 2, series_down: 2}, then: forbid}
        - {at: promote, given: {squad: regular, series_down: 2}, then: forbid}
        - {at: promote, given: {squad: regular, free_move: true, series_down: 1}, then: forbid}
        - {at: promote, given: {squad: regular, free_move: true, series_down: 1, replacing_like: true}, then: allow}

  - id: CBML-52
    title: Playoff rosters
    text: >-
      Playoff rosters are due on August 1, and are then fixed, except that a hurt player may be replaced between series.
      A player traded after that day can't be used in the playoffs.
    reading: As our default, a team that names none has its 25 of that day. A replaced player who is fit may come back for a later series.
    needs: [CBML-39]
    office:
      squads:
        playoffs: {when: "period == 'playoffs'", size: 25, due: August 1}
      set:
        trade.late: "period in ['season', 'playoffs'] && today > 801"
      limits:
        - {at: move, if: "squad == 'playoffs' && (period != 'playoffs' || !team.between_series)", reason: "A playoff roster can be changed only before a playoff series"}
        - {at: promote, if: "squad == 'playoffs' && !replacing && !recovered", reason: "Playoff rosters are fixed, and {player} replaces nobody who is hurt"}
        - {at: play, during: playoffs, if: traded_late, reason: "{player} was traded after August 1, too late for the playoffs"}
      examples:
        - {at: move, given: {squad: playoffs, period: playoffs}, then: forbid}
        - {at: move, given: {squad: playoffs, period: playoffs, team.between_series: true}, then: allow}
        - {at: promote, given: {squad: playoffs}, then: forbid}
        - {at: promote, given: {squad: playoffs, replacing: true}, then: allow}
        - {given: {period: season, today: 801}, expect: {trade.late: false}}
        - {given: {period: season, today: 802}, expect: {trade.late: true}}
