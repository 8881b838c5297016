  - id: CBML-42
    title: Teams keep their players
    text: A team keeps its players from year to year, and one with no card for up to five years. Anyone who has had none for longer counts as new.
    office:
      define:
        new_player: rookie || years_away > 5
      set:
        new_year.release: years_uncarded > 5
      examples:
        - {given: {years_uncarded: 5}, expect: {new_year.release: false}}
        - {given: {years_uncarded: 6}, expect: {new_year.release: true}}
        - {given: {years_away: 5}, expect: {new_player: false}}
        - {given: {years_away: 6}, expect: {new_player: true}}

  - id: CBML-43
    title: The park's rookies
    text: >-
      A team gets the new players of the real club whose park it plays in, and that club's rookies who are free agents. Nobody can trade a prospect
      that he has no rights to. A rookie can be traded once the real season is over, if he has the least at-bats or innings.
    reading: >-
      A rookie is someone who came into the league after its first year, and whose earlier cards add up to no more than 130 at-bats and 50 innings.
      Rights come with the year's cards. A rookie who came by right needs 50 at-bats or 15 innings to be traded that year.
    needs: [CBML-42]
    office:
      define:
        still_a_rookie: years_in_league < league_years && former_real_at_bats <= 130 && former_real_outs_recorded <= 150
        rookie_at_bats: 50
        rookie_innings: 15
      set:
        new_year.rights: park_club && (new_player || still_a_rookie)
      limits:
        - at: trade_player
          who: by_right && years_with_team == 1 && real_at_bats < rookie_at_bats && real_outs_recorded < 3 * rookie_innings
          reason: "{player} is a rookie without {rookie_at_bats} at-bats or {rookie_innings} innings"
      examples:
        - {given: {park_club: true, rookie: true}, expect: {new_year.rights: true}}
        - {given: {park_club: false, rookie: true}, expect: {new_year.rights: false}}
        - {given: {park_club: true, league_years: 3, years_in_league: 2, former_real_at_bats: 130}, expect: {new_year.rights: true}}
        - {given: {park_club: true, league_years: 3, years_in_league: 2, former_real_at_bats: 131}, expect: {new_year.rights: false}}
        - {at: trade_player, given: {by_right: true, years_with_team: 1, real_at_bats: 49}, then: forbid}
        - {at: trade_player, given: {by_right: true, years_with_team: 1, real_outs_recorded: 45}, then: allow}

  - id: CBML-44
    title: Cuts to 25
    text: >-
      Each team cuts to 25 players or fewer. For each one more that it keeps, it forfeits its top pick, and it must have that pick to forfeit.
      Once all have cut, a trade may take a team past 25 for nothing.
    reading: The top pick is the earliest that the team still holds, its own or another's, in the first ten rounds.
    office:
      set:
        cuts.keep.usual: 25
      cuts:
        cuts: {extras: 99}
      limits:
        - at: trade
          if: team.cuts_declared > 0 && !cuts_over && arriving(true) > leaving(true) && roster(true) > 25
          reason: "{team} can't trade past 25 players until every team has cut"
      examples:
        - {expect: {cuts.keep: 25}}
        - {at: trade, given: {team.cuts_declared: 1, arriving(true): 1, roster(true): 26}, then: forbid}
        - {at: trade, given: {team.cuts_declared: 1, arriving(true): 1, roster(true): 26, cuts_over: true}, then: allow}

  - id: CBML-45
    title: The draft order
    text: >-
      Teams pick from 13th place to 7th, and then in the order that they went out of the playoffs. Ties go by record, then head-to-head, then
      division record within a division, and then a coin. Two teams that a coin separated change places in odd and even rounds.
    reading: The worse team picks first. The coin gives out the odd rounds, and its loser has the even ones.
    office:
      rankings:
        draft:
          by: [playoff_finish, record, head_to_head, {by: division_record, if: tie.in_division}, coin]
      drafts:
        annual:
          order: {ranking: draft}
          alternate: true

  - id: CBML-46
    title: The lottery
    text: >-
      The teams that missed the playoffs roll a d20 for their places in the first round, before the World Series. 13th place has 17-20, 12th 13-16,
      11th 10-12, 10th 7-9, 9th 4-6, 8th 2-3 and 7th 1. A winner's numbers pass to the worst team that is left.
    needs: [CBML-45]
    office:
      drafts:
        annual:
          lottery:
            teams: "!team.in_playoffs"
            when: rounds_left == 1
            dice: d20
            numbers: [17-20, 13-16, 10-12, 7-9, 4-6, 2-3, 1]
            passes_to: worst

  - id: CBML-47
    title: Drafting to 35
    text: >-
      Teams draft until each has exactly 35 players. Nobody is cut once the draft has begun, and those not drafted are sealed until next season.
      Trades after the draft may take a team past 35.
    reading: Cuts are open again once the World Series is over. In a year with no draft, free agents are sealed on opening day.
    office:
      drafts:
        annual: {until: 35, passing: never}
      limits:
        - {at: release, if: draft_started, reason: "{player} can't be cut now that the draft has begun"}
        - {at: sign, if: sealed, reason: "{player} is sealed until next season"}
        - {at: trade, if: "drafting && arriving(true) > leaving(true) && roster(true) > 35", reason: "{team} can't pass 35 players until the draft is over"}
      examples:
        - {at: release, given: {draft_started: true}, then: forbid}
        - {at: release, then: allow}
        - {at: sign, given: {sealed: true}, then: forbid}
        - {at: trade, given: {drafting: true, arriving(true): 1, roster(true): 36}, then: forbid}
        - {at: trade, given: {arriving(true): 1, roster(true): 36}, then: allow}

  - id: CBML-60
    title: Two meetings
    text: The year opens with a meeting to review the rules, talk trades and make the cuts. The draft is the second meeting.
    reading: The commissioner records the first meeting, each team then declares its cuts, and the draft waits for the last of them.
    office:
      meetings:
        rules_meeting: {title: rules and trades meeting}
