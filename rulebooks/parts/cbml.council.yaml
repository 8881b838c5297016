  - id: CBML-55
    title: Changing parks
    text: >-
      Before the draft a team may ask for any free park, and requests are met in draft order. It gets its old park's rookies for one more year,
      and must stay three years. An expansion team stays two seasons in its first park, and an owner who takes over a team may move in his first year.
    reading: Requests are settled when the draft starts, or sooner by the commissioner. A park that is left can be asked for once that round is over.
    office:
      define:
        park_stay: "team.first_offseason && team.years > 1 ? 0 : team.park_moves > 0 ? 3 : team.expansion ? 2 : 0"
      set:
        parks.movable: true
        parks.claims_due: draft_started || period == 'season'
        parks.claim_order: team.draft_slot
        parks.rookie_years: 1
      limits:
        - {at: move_park, if: "period in ['season', 'playoffs'] || draft_started", reason: A team moves between the World Series and the draft}
        - at: move_park
          count: team.park_seasons
          min: park_stay
          reason: "{team} must stay {park_stay} seasons in their park, and have had {team.park_seasons}"
      examples:
        - {at: move_park, given: {team.park_moves: 1, team.park_seasons: 2}, then: forbid}
        - {at: move_park, given: {team.park_moves: 1, team.park_seasons: 3}, then: allow}
        - {at: move_park, given: {team.expansion: true, team.first_offseason: true, team.years: 1}, then: forbid}
        - {at: move_park, given: {team.expansion: true, team.park_seasons: 2}, then: allow}
        - {at: move_park, given: {team.park_moves: 1, team.first_offseason: true, team.years: 4}, then: allow}
        - {at: move_park, given: {period: season}, then: forbid}

  - id: CBML-56
    title: Pace
    text: >-
      A team plays 48 games by August 1, 78 by October 1 and all 96 by November 1. Every three that it is short cost it a cut at the next
      cuts, up to three at each date. Once it is nine behind, the commissioner may name someone to catch it up.
    reading: Only whole threes count. A series counts once it is said to be played, even if its sheets are to come.
    office:
      counters:
        extra_cuts: {of: team, per: season}
      define:
        cuts_for_lateness: min(deadline.short / 3, 3)
        games_behind_pace: "(today > 1101 ? 96 : today > 1001 ? 78 : today > 801 ? 48 : 0) - team.games_done"
      set:
        cuts.keep.lateness: -team.extra_cuts_last_year
      deadlines:
        august_games: &pace
          {title: 48 games played, due: August 1, count: team.games_done, min: 48, who: "!team.computer", then: {count: extra_cuts, add: cuts_for_lateness}}
        october_games: {<<: *pace, title: 78 games played, due: October 1, min: 78}
        november_games: {<<: *pace, title: 96 games played, due: November 1, min: 96}
      limits:
        - {at: stand_in, if: stand_in.late && games_behind_pace < 9, reason: "{team} are not nine games behind the pace"}
      examples:
        - {given: {deadline.short: 7}, expect: {cuts_for_lateness: 2}}
        - {given: {deadline.short: 18}, expect: {cuts_for_lateness: 3}}
        - {at: stand_in, given: {stand_in.late: true, today: 802, team.games_done: 39}, then: allow}
        - {at: stand_in, given: {stand_in.late: true, today: 802, team.games_done: 40}, then: forbid}

  - id: CBML-57
    title: Statistics
    text: >-
      A team's statistics, with its putouts and assists, are due for 48 games by September 1, 72 by November 1 and 96 by December 1.
      The penalty is that for slow play.
    reading: Games played here are in at once. A typed game is in when its sheet balances and has the team's putouts.
    needs: [CBML-56]
    office:
      deadlines:
        september_statistics: &statistics
          {title: Statistics for 48 games, due: September 1, count: team.full_sheets_in, min: 48, who: "!team.computer", then: {count: extra_cuts, add: cuts_for_lateness}}
        november_statistics: {<<: *statistics, title: Statistics for 72 games, due: November 1, min: 72}
        december_statistics: {<<: *statistics, title: Statistics for 96 games, due: December 1, min: 96}
      examples:
        - {given: {team.extra_cuts_last_year: 2}, expect: {cuts.keep: 23}}

  - id: CBML-58
    title: Changes
    text: Any change, to the rules, the owners or the teams, needs two thirds of all managers. The length of the season needs every one.
    reading: >-
      A vote is open for two weeks. The rulebook can't be changed without one. Owners and new teams can be put to one too, but the
      commissioner can also enter them himself.
    office:
      votes:
        amendment: {title: Change, needs: two thirds, of: all, days: 14, carries: [appoint, enfranchise]}
        season_length: {title: Length of the season, needs: all, of: all, days: 14, changes: [schedule.games]}

  - id: CBML-59
    title: The committee
    text: >-
      A committee of three, the commissioner among them, rules on disputes, and arranges the games of owners who are away or have left.
      The commissioner may dissolve it if two thirds of the managers back him.
    reading: It rules by a majority of its three. While there is none, disputes go to all the managers.
    office:
      committee: {size: 3, commissioner: true, powers: [stand_in]}
      votes:
        dispute: {by: committee, needs: majority, of: all, carries: [void, forfeit, settle, pardon]}
        dissolution: {title: Dissolving the committee, opened_by: commissioner, needs: two thirds, of: all}
