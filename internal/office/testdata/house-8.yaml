version: 1
name: Office house rules, eighth set
extends: advanced
clauses:
  - id: B8-01
    title: Earning a new position
    text: >-
      Ninety innings in a regular season at a position not on his card, other than catcher or pitcher, qualify a player there for that season and the next.
      Only a team's first to get there each season qualifies. A squad needs two qualified players at each infield position.
    reading: Of two who get there in one game, the first is the one who ends it further past the mark. His card's ratings don't change.
    office:
      counters:
        positions_earned: {of: team}
        through_1b: {per: ever} # the last year in which he is qualified there
        through_2b: {per: ever}
        through_3b: {per: ever}
        through_ss: {per: ever}
        through_lf: {per: ever}
        through_cf: {per: ever}
        through_rf: {per: ever}
      define: # each is his season's outs there, if the game at hand took him to 270
        reached_1b: "plays_1b || sum(l in player.lines, l.outs_at_1b, l.regular && l.game != game) >= 270 ? 0 : sum(l in player.lines, l.outs_at_1b, l.regular)"
        reached_2b: "plays_2b || sum(l in player.lines, l.outs_at_2b, l.regular && l.game != game) >= 270 ? 0 : sum(l in player.lines, l.outs_at_2b, l.regular)"
        reached_3b: "plays_3b || sum(l in player.lines, l.outs_at_3b, l.regular && l.game != game) >= 270 ? 0 : sum(l in player.lines, l.outs_at_3b, l.regular)"
        reached_ss: "plays_ss || sum(l in player.lines, l.outs_at_ss, l.regular && l.game != game) >= 270 ? 0 : sum(l in player.lines, l.outs_at_ss, l.regular)"
        reached_lf: "plays_lf || sum(l in player.lines, l.outs_at_lf, l.regular && l.game != game) >= 270 ? 0 : sum(l in player.lines, l.outs_at_lf, l.regular)"
        reached_cf: "plays_cf || sum(l in player.lines, l.outs_at_cf, l.regular && l.game != game) >= 270 ? 0 : sum(l in player.lines, l.outs_at_cf, l.regular)"
        reached_rf: "plays_rf || sum(l in player.lines, l.outs_at_rf, l.regular && l.game != game) >= 270 ? 0 : sum(l in player.lines, l.outs_at_rf, l.regular)"
        reached: max(max(max(reached_1b, reached_2b), max(reached_3b, reached_ss)), max(reached_lf, max(reached_cf, reached_rf)))
      limits:
        - {at: squad, count: active(plays_1b || through_1b >= year), min: 2, reason: "{team} need two first basemen"}
        - {at: squad, count: active(plays_2b || through_2b >= year), min: 2, reason: "{team} need two second basemen"}
        - {at: squad, count: active(plays_3b || through_3b >= year), min: 2, reason: "{team} need two third basemen"}
        - {at: squad, count: active(plays_ss || through_ss >= year), min: 2, reason: "{team} need two shortstops"}
      hooks:
        - at: after_game
          when: game.regular && team.positions_earned == 0
          each: used
          who: reached >= 270
          most: reached
          count: positions_earned
          then:
            - {when: reached_1b == reached, count: through_1b, to: year + 1}
            - {when: reached_2b == reached, count: through_2b, to: year + 1}
            - {when: reached_3b == reached, count: through_3b, to: year + 1}
            - {when: reached_ss == reached, count: through_ss, to: year + 1}
            - {when: reached_lf == reached, count: through_lf, to: year + 1}
            - {when: reached_cf == reached, count: through_cf, to: year + 1}
            - {when: reached_rf == reached, count: through_rf, to: year + 1}

  - id: B8-02
    title: Travel days
    text: >-
      When a team plays on one coast the day after the other, those who were in the field for the whole of the first game may not start the second,
      but for its starting pitcher and six whom the manager exempts.
    reading: The whole game is every out in the field. The six are declared before the game, and the two games are played in their order.
    office:
      counters:
        zone: {of: team, per: ever} # of its park: 1 for East, 0 for Central, -1 for West
      define:
        flew_overnight: any(g in team.schedule, g.day == game.day - 1 && g.host.zone * game.host.zone < 0)
        jet_lagged: >-
          any(l in player.lines, l.team == team && l.days_ago == 1 && l.host.zone * game.host.zone < 0 && l.lineup_starts > 0
          && l.outs_in_field + l.outs_recorded >= sum(m in l.game.lines, m.outs_recorded))
        exempted: any(d in last(1, team.declarations, d.name == 'exempt' && d.for_game == game), any(i in d.listed, i.player == player))
      actions:
        assign_zone:
          by: commissioner
          asks: {coast: {title: Zone, options: [east, central, west]}}
          then: {count: zone, to: "action.coast == 'east' ? 1 : action.coast == 'west' ? -1 : 0"}
        exempt:
          asks: {for_game: {of: game}, men: {of: player, list: 6}}
          if: "!action.for_game.played"
          reason: Exemptions come before the game
      limits:
        - {at: start, if: position != 'p' && jet_lagged && !exempted, reason: "{player} played all of yesterday's game on the other coast"}
        - at: game_start
          if: flew_overnight && any(g in team.schedule, g.day == game.day - 1 && !g.played)
          reason: "{team} must first play the game before their flight"

  - id: B8-03
    title: Coming back early
    text: >-
      A hitter may come back with up to three games left of an injury of ten or more. After each of those that he plays in, a d20 at or under
      three times the games that were left puts him out for the whole length again, with no early return.
    office:
      set: {injury.clock: games}
      counters:
        games_early: {} # the injury games that were left before the latest game
        full_length: {}
      actions:
        activate_early:
          of: player
          if: hits && injured && injury_left <= 3 && injury_length >= 10 && last(i in player.injuries, i.clause) != 'B8-03'
          reason: "{player} can't come back early"
          then: [{count: games_early, to: injury_left + 1}, {count: full_length, to: injury_length}, {do: heal}]
      hooks:
        - {at: game_start, each: roster, who: games_early > 0, count: games_early, add: -1}
        - at: after_line
          when: games_early > 0
          roll: d20
          then: {when: rolled <= 3 * games_early, then: [{count: games_early, to: 0}, {injure: full_length, clock: games}]}

  - id: B8-04
    title: Trades must balance
    text: >-
      From opening day through the playoffs, a team may take in no more than 125% of the salary that it sends, plus $500,000,
      unless that leaves its payroll under $60 million.
    office:
      counters:
        salary: {per: ever}
      limits:
        - at: trade
          during: [season, playoffs]
          if: roster(salary) >= 60000000
          count: arriving(salary)
          max: leaving(salary) + leaving(salary) / 4 + 500000
          reason: "{team} may take back only ${leaving(salary) + leaving(salary) / 4 + 500000}"

  - id: B8-05
    title: The minor-league draft
    text: >-
      Each team protects 28, and in one round, worst first, may take another's unprotected player for $100,000. No team loses two. He stays active or
      hurt all the next season, and can't be sent down or released until his old team has had 48 hours to buy him back for $50,000.
    reading: He can't be traded meanwhile. Once his old team declines or lets the time run out, he is like any other player.
    office:
      cuts:
        protection: {keep: 28, expose: true}
      drafts:
        annual: {}
        minor_league: {after: protection, rounds: 1, until: none, passing: free, eligible: false, poach: exposed && other.players_poached == 0}
      counters:
        cash: {of: team, per: ever}
        taken_from: {} # his old team's number
        on_offer: {}
      define:
        must_stay_up: taken_from > 0 && !season_over
      actions:
        offer_back:
          of: player
          if: must_stay_up && on_offer == 0
          reason: "{player} is not to be offered back"
          then:
            - {count: on_offer, to: 1}
            - {wait: {hours: 48}, then: &unbound [{count: on_offer, to: 0}, {count: taken_from, to: 0}]}
        buy_back:
          of: rival_player
          if: &offered on_offer > 0 && taken_from == team.number
          reason: "{player} is not on offer to {team}"
          then:
            - {count: cash, add: -50000}
            - {count: other.cash, add: 50000}
            - {then: *unbound}
            - {do: {transfer: {to: team}}}
        decline_him: {of: rival_player, if: *offered, reason: "{player} is not on offer to {team}", then: *unbound}
      limits:
        - {at: cut, if: business == 'protection' && roster(true) < 28, reason: "{team} must protect 28"}
        - {at: demote, who: must_stay_up && !injured, reason: "{player} must first be offered back"}
        - {at: [release, cut], who: must_stay_up, reason: "{player} must first be offered back"}
        - {at: trade_player, who: must_stay_up, reason: "{player} must stay with the team that drafted him"}
        - {at: squad, count: minors(must_stay_up && !injured), max: 0, reason: "{team} must keep their minor-league pick active"}
      hooks:
        - at: pick
          when: pick.draft == 'minor_league'
          then: [{count: cash, add: -100000}, {count: other.cash, add: 100000}, {count: taken_from, to: other.number}]

  - id: B8-06
    title: The draft clock
    text: >-
      A pick has four hours, not counting 23:00 to 08:00, or 30 minutes once the team has twice run out of time. A team that runs out gets the highest
      player left on its list, or else is skipped and may make the pick up until the draft ends.
    office:
      counters:
        times_out: {of: team}
      drafts:
        annual:
          clock: "team.times_out >= 2 ? 1800 : 4 * 3600"
          clock_stops: today.hour >= 23 || today.hour < 8
          overdue: skip
      actions:
        draft_list: {secret: true, asks: {choice: {of: free_agent, list: 60}}}
      hooks:
        - at: pick_overdue
          when: pick.draft == 'annual'
          count: times_out
          then:
            each: last(1, team.declarations, x.name == 'draft_list')
            try: {make_pick: {player: "first(i in action.listed, i.player, !i.player.owned)"}}

  - id: B8-07
    title: Promotion and relegation
    text: >-
      The last of the Upper Division's eight changes places with the first of the Lower's, and the seventh plays the Lower's second in a best of five
      for a place. An Upper team whose manager resigns goes down in place of the last, which plays the series instead.
    reading: >-
      The Upper's first two play for the title. Each further resignation sends one more team down and brings one more up.
      One that comes after the regular season counts in the next.
    office:
      schedule: {divisions: [8, 8]}
      define:
        upper: team.division == 'Upper'
        resigned: "any(d in team.all_declarations, d.name == 'resign' && d.year + (d.period in ['playoffs', 'winter'] ? 1 : 0) == year)"
        danger: "team.division_place + (resigned ? 100 : 0)"
        exchanged: max(1, count(t in teams, t.upper && t.resigned))
        turn_to_move: "upper ? 1 + count(t in teams, t.upper && t.danger > danger) : team.division_place"
        in_the_series: turn_to_move == exchanged + 1
      actions:
        resign: {if: "!team.computer", reason: "{team} have no manager", then: {do: appoint}}
      playoffs:
        qualify: [{top: 2, of: league, if: upper}]
        rounds:
          - name: Finals
            series:
              - {name: Final, teams: [1, 2]}
              - {name: Promotion series, side: true, best_of: 5, teams: [{who: upper && in_the_series}, {who: "!upper && in_the_series"}]}
      counters:
        moving: {of: team}
      limits:
        - at: season_opens
          if: "!(team.division in ['Upper', 'Lower']) || team.division_size != 8"
          reason: The league plays in an Upper and a Lower Division of eight
      hooks:
        - at: year_ends
          when: team.champion
          then:
            - each: teams
              who: turn_to_move <= exchanged || in_the_series && team.won_last_series != upper
              count: moving
            - each: teams
              who: team.moving > 0
              then: {when: upper, do: {realign: {division: Lower}}, else: {do: {realign: {division: Upper}}}}

  - id: B8-08
    title: Dead money
    text: >-
      Contracts run one to five years. A released player counts against the cap in full that season, and by half, rounded up to $100,000, in each one left,
      less what another team has since signed him for in that season. The charge can't be traded.
    reading: >-
      The cap is $100 million until the commissioner changes it. A contract made in the winter begins next year. A manager enters the terms of each
      player whom he signs before his team plays again.
    office:
      counters:
        salary: {per: ever}
        signed_through: {per: ever}
        cap: {of: league, per: ever, starts_at: 100000000}
        dead_money: {of: team, starts_at: charges}
      define:
        cap_year: "period == 'winter' ? year + 1 : year"
        under_contract: signed_through >= cap_year
        payroll: "roster(under_contract ? salary : 0)"
        charges: >-
          sum(d in team.all_declarations,
          d.year == cap_year ? d.pay : max(0, (d.pay + 199999) / 200000 * 100000 - sum(c in d.player.all_declarations, c.pay,
          c.name == 'contract' && c.number > d.number && c.team != team && c.year + (c.period == 'winter' ? 1 : 0) + c.years > cap_year)),
          d.name == 'charge' && d.through >= cap_year)
      actions:
        contract:
          of: player
          asks: {pay: {title: Salary, max: cap}, years: {max: 5}}
          if: "!under_contract"
          reason: "{player} is under contract"
          then: [{count: salary, to: action.pay}, {count: signed_through, to: cap_year + action.years - 1}]
        charge: {of: any_player, by: commissioner, asks: {pay: {max: cap}, through: {max: 9999}}}
      limits:
        - {at: join, count: payroll + charges, max: cap, reason: "{team} would be over the cap"}
        - {at: declare, if: action.name == 'contract', count: payroll + charges + action.pay, max: cap, reason: "{team} would be over the cap"}
        - {at: game_start, if: "!team.computer && roster(!under_contract) > 0", reason: "{team} have a player with no contract"}
      hooks:
        - at: [release, cut]
          when: "!owned && under_contract"
          then:
            - {declare: charge, with: {pay: salary, through: signed_through}}
            - {count: salary, to: 0}
            - {count: signed_through, to: 0}
        - {at: carry_over, when: salary > 0 && !under_contract, count: salary, to: 0}

  - id: B8-09
    title: No quitting on the season
    text: >-
      A team that plays its last 40 games under .350, and more than .150 below its earlier games, drops three places in the first round, or to its end if
      it was cited the year before too. If it has traded that pick, the penalty waits for the next of its own that it holds.
    reading: It is judged as the regular season ends. Penalties that wait add up, and of several teams the one that picks latest moves first.
    office:
      counters:
        cited: {of: team}
        places_owed: {of: team, per: ever}
      define:
        late_wins: count(g in last(40, team.games, g.regular), g.won)
        late_games: count(g in last(40, team.games, g.regular), g.won || g.lost)
        early_wins: count(g in team.games, g.regular && g.won) - late_wins
        early_games: count(g in team.games, g.regular && (g.won || g.lost)) - late_games
        tanked: 100 * late_wins < 35 * late_games && 100 * (early_wins * late_games - late_wins * early_games) > 15 * early_games * late_games
        own_first_slot: first(k in team.picks, k.slot, k.own && k.round == 1 && k.draft == 'annual' && k.year == next_draft_year && !k.used)
      hooks:
        - at: season_ends
          when: tanked
          say: "{team} are cited for tanking"
          then: [{count: cited}, {count: places_owed, add: "team.cited_last_year > 0 ? teams : 3"}]
        - at: [entry, office_entry]
          when: entry.kind == 'draw_order' && act.draft == 'annual' && period in ['winter', 'preseason']
          then: &penalties
            each: teams
            who: team.places_owed > 0 && own_first_slot > 0
            most: own_first_slot
            take: teams
            then: [{do: {move_pick: {draft: annual, round: 1, places: team.places_owed}}}, {count: places_owed, to: 0}]
        - {at: trade_pick, during: [winter, preseason], when: period == 'winter' || next_draft_year == year, then: *penalties}

  - id: B8-10
    title: The Most Valuable Player ballot
    text: >-
      Within ten days of the season's end each manager secretly ranks five players of other teams, for 10, 7, 5, 3 and 1 points. Most points wins, then most
      firsts, or else it is shared. The winner's salary rises 20% for the rest of his contract.
    reading: The ballots are published at the close. The raise begins once the playoffs are over.
    office:
      counters:
        salary: {per: ever}
        signed_through: {per: ever}
        poll_began: {of: league, per: ever} # an entry's number, or 0 while no poll is open
      define:
        cast: action.name == 'mvp_ballot' && entry.number > poll_began
        mvp_points: "sum(d in league.all_declarations, sum(i in d.listed, i.place == 1 ? 10 : 11 - 2 * i.place, i.player == player), d.cast)"
        mvp_firsts: count(d in league.all_declarations, d.cast && any(i in d.listed, i.place == 1 && i.player == player))
        mvp_score: 1000 * mvp_points + mvp_firsts
      actions:
        mvp_ballot:
          secret: true
          asks: {vote: {of: any_player, list: 5}}
          if: poll_began > 0 && !any(d in team.all_declarations, d.cast)
          reason: A team has one ballot, within ten days of the season's end
      limits:
        - {at: declare, if: action.name == 'mvp_ballot', count: count(i in action.listed), min: 5, reason: A ballot names five players}
        - {at: declare, if: "action.name == 'mvp_ballot' && any(i in action.listed, i.player.team == team)", reason: A manager can't vote for his own player}
      hooks:
        - at: season_ends
          when: team.number == 1
          remember: {season: year}
          count: poll_began
          to: last(e in league.entries, e.number)
          then:
            wait: {hours: 240}
            then:
              - each: league.all_declarations
                who: cast
                then: {each: action.listed, say: "{team} rank {player} number {item.place}"}
              - remember: {best: "most(p in players, p.mvp_score)"}
                then:
                  each: league.players
                  who: mvp_score > 0 && mvp_score == remembered.best
                  say: "{player} is the Most Valuable Player, with {mvp_points} points"
                  then:
                    when: signed_through > remembered.season
                    wait: {until: period == 'winter' || year > remembered.season}
                    count: salary
                    add: salary / 5
              - {count: poll_began, to: 0}
