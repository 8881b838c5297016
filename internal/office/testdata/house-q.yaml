version: 1
name: Office house rules that ask the records
extends: advanced
clauses:
  - id: Bq-01
    title: A team may use seven different starting pitchers in a season
    office:
      limits:
        - {at: start, who: position == 'p', if: "distinct(l in team.lines, l.player, l.started && l.player != player) >= 7"}

  - id: Bq-02
    title: Every active hitter must get into one of any ten games running
    office:
      limits:
        - {at: after_game, then: warn, each: active, who: "hits && games_with_team >= 10 && !any(l in player.lines, l.games_ago < 10)"}

  - id: Bq-03
    title: A reliever who pitched three days running sits for two
    office:
      limits:
        - {at: relieve, if: "any(rest in 0..1, all(d in 1..3, any(l in player.lines, l.pitched && l.days_ago == d + rest)))"}

  - id: Bq-04
    title: After 27 outs in a start, a pitcher waits five days
    office:
      limits:
        - {at: pitch, if: "last(l in player.lines, l.outs_recorded >= 27 && l.days_ago <= 5, l.started)"}

  - id: Bq-05
    title: Nobody catches a day game after catching the night before
    office:
      limits:
        - {at: start, if: "position == 'c' && !night && any(l in player.lines, l.playing == 'c' && l.night && l.days_ago == 1)"}

  - id: Bq-06
    title: A playoff starter must have made a fifth of his team's starts, or else two
    office:
      limits:
        - {at: start, during: playoffs, who: position == 'p', count: "count(l in player.lines, l.started && l.regular && l.team == team)", min: "min(team.games_played / 5, 2)"}

  - id: Bq-07
    title: A traded player may not face his old team for ten games
    office:
      limits:
        - {at: play, if: "any(a in player.arrivals, a.other == other && a.games_ago < 10)"}

  - id: Bq-08
    title: A player who joined after August 31 on the schedule misses the playoffs
    office:
      limits:
        - {at: play, during: playoffs, if: "last(a in player.arrivals, a.period != 'preseason' && (a.date > 831 || a.date == 0))"}

  - id: Bq-09
    title: Six call-ups a month
    office:
      limits:
        - {at: move, count: "arriving(true) + count(m in team.moves, m.up && m.date / 100 == game_month)", max: 6}

  - id: Bq-10
    title: A hitter with a hit in his last five games can't be sent down
    office:
      limits:
        - {at: demote, who: "!injured", if: "streak(l in player.lines, l.base_hits > 0) >= 5"}

  - id: Bq-11
    title: The three best home run hitters on a roster may total 130
    office:
      limits:
        - {at: join, count: "sum(p in top(3, roster, p.real_home_runs), p.real_home_runs)", max: 130}

  - id: Bq-12
    title: A team may hold three of the league's ten best hitters
    office:
      limits:
        - {at: join, count: "count(star in top(10, players, star.real_ops, star.real_at_bats >= 400), any(p in roster, p == star))", max: 3}

  - id: Bq-13
    title: A roster's power may be twice the league's average, at most
    office:
      define:
        power: roster(real_home_runs)
      limits:
        - {at: trade, count: power, max: "2 * average(t in teams, t.power)"}

  - id: Bq-14
    title: Every roster needs a shortstop of range 4 or better
    office:
      limits:
        - {at: roster, then: warn, if: "!any(p in roster, p.plays_ss && p.range_ss <= 4)"}

  - id: Bq-15
    title: Whoever led the league in home runs last year can't be kept, unless his team drafted him
    office:
      define:
        homers_last_year: sum(y in player.seasons, y.season_home_runs, y.year == year - 1)
      limits:
        - {at: keep, who: "!drafted_by_team && homers_last_year > 0 && homers_last_year == most(p in players, p.homers_last_year)"}

  - id: Bq-16
    title: A team must keep a pick in one of the first two rounds of each draft
    office:
      limits:
        - {at: trade_pick, who: pick.round <= 2, if: "!any(k in other.picks, k.year == pick.year && k.round <= 2)"}

  - id: Bq-17
    title: A team that has lost five running may not trade with a division leader
    office:
      limits:
        - {at: trade, if: "streak(g in team.games, g.lost) >= 5 && other.division_place == 1"}

  - id: Bq-18
    title: A team may make three offers a week to any one team
    office:
      limits:
        - {at: entry, if: "entry.kind == 'offer' && count(e in team.entries, e.kind == 'offer' && e.from == act.from && e.to == act.to && e.real_weeks_ago == 0) >= 3"}

  - id: Bq-19
    title: A first-round choice can't be traded until he has played 20 games for the team that took him
    office:
      limits:
        - {at: trade_player, if: "any(k in player.all_picks, k.round == 1 && k.team == other) && count(l in player.all_lines, l.team == other) < 20"}

  - id: Bq-20
    title: Ties go to the record against common opponents, and then to wins after trailing in the seventh
    office:
      define:
        comebacks: count(g in team.games, g.won && sum(i in first(7, g.innings), i.runs_for - i.runs_against) < 0)
      rankings:
        standings:
          by:
            - record
            - {most: "average(g in team.games, g.won ? 1000 : 0, all(t in tied, any(k in t.games, k.other == g.other)))", name: common opponents}
            - {most: comebacks, name: comebacks}

  - id: Bq-21
    title: The draft goes by wins over the last three years, and whoever picked first last time goes last
    office:
      rankings:
        need: {by: [{most: "any(k in team.all_picks, k.overall == 1 && k.year == next_draft_year - 1) ? 1 : 0"}, {most: "sum(y in last(3, team.seasons, y.wins + y.losses > 0), y.wins)"}]}
      drafts:
        annual: {order: [{ranking: need}]}

  - id: Bq-22
    title: The last playoff place goes to the best of the rest over its last six games
    office:
      rankings:
        finishers: {by: [{most: "sum(g in last(6, team.games, g.regular), g.won)"}]}
      playoffs:
        qualify: [{top: 1}, {top: 1, ranking: finishers}]

  - id: Bq-23
    title: A hitter's third injury of a year keeps him out five games more
    office:
      hooks:
        - {at: injury, when: count(i in player.injuries) == 3, rest: 5}

  - id: Bq-24
    title: A player who has been hurt this year is out for three games at most the next time
    counters:
      hurt_before: {starts_at: any(i in player.injuries)}
    set:
      injury.most_games.again: "hurt_before > 0 ? 3 : 999"

  - id: Bq-25
    title: A team that has been caught stealing four times in a series may not steal again in it
    counters:
      caught_earlier: {of: team, starts_at: "sum(l in series.lines, l.times_caught)"}
    limits:
      - {at: steal, if: caught_earlier >= 4, then: forbid}

  - id: Bq-26
    title: A pitcher who hits batters of one team in three games is suspended
    office:
      hooks:
        - {at: after_line, when: "batters_hit > 0 && count(l in player.lines, l.batters_hit > 0 && l.other == other) == 3", suspend: 5}

  - id: Bq-27
    title: A team with over a third of its home games played by the computer loses a pick
    office:
      hooks:
        - {at: season_ends, when: "!team.computer && 3 * count(g in team.games, g.at_home && g.source == 'computer') > count(g in team.games, g.at_home)", lose_pick: 3}

  - id: Bq-28
    title: Each team must report a game in the last two weeks of June, and vote on every motion
    office:
      deadlines:
        alive: {due: June 30, met: "any(g in team.games, g.real_days_ago <= 14) && all(b in team.ballots, b.choice != 'none')", then: {say: "{team} have gone quiet"}}

  - id: Bq-29
    title: A question passes with the votes of teams that have half of all wins
    office:
      votes:
        question: {passes: "2 * sum(b in vote.ballots, b.team.wins, b.choice == 'yes') > sum(t in teams, t.wins)"}

  - id: Bq-30
    title: The three pitchers who have most often got out of the first inning in order are named
    counters:
      clean_firsts: {per: season}
    hooks:
      - {at: after_play, when: "inning == 1 && pitcher.outs_recorded == 3 && pitcher.batters_faced == 3", count: pitcher.clean_firsts}
    office:
      hooks:
        - {at: year_ends, when: team.champion, each: "top(3, players, x.clean_firsts)", say: "{player} did it in {count(l in player.lines, l.clean_firsts > 0)} games"}
