  - id: RUBL-38
    title: Statistics within a week
    text: A series' statistics are due within a week of its end.
    reading: >-
      Games played here are in at once. A series played elsewhere is in when its sheets are typed and balance. Both managers answer for it.
      The text sets no penalty, so lateness is only shown.
    office:
      deadlines:
        statistics:
          title: Statistics for a series
          due: 7 days after a series ends
          who: "!team.computer"
          count: series_sheets_owed
          max: 0
          owes: "{deadline.short} of its games to come"

  - id: RUBL-43
    title: A park's numbers
    text: Each of a park's numbers is from 1 to 19. Left and right differ by 10 at most, for home runs and for singles.
    office:
      set:
        parks.adjustable: true
      limits:
        - {at: set_park, if: new_park.lowest < 1 || new_park.highest > 19, reason: "A park's numbers are from 1 to 19"}
        - at: set_park
          count: max(abs(new_park.homers_left - new_park.homers_right), abs(new_park.singles_left - new_park.singles_right))
          max: 10
          reason: Left and right may differ by 10 at most
      examples:
        - {at: set_park, given: {new_park.lowest: 5, new_park.highest: 15, new_park.homers_left: 15, new_park.homers_right: 5}, then: allow}
        - {at: set_park, given: {new_park.lowest: 4, new_park.highest: 15, new_park.singles_left: 4, new_park.singles_right: 15}, then: forbid}
        - {at: set_park, given: {new_park.lowest: 0, new_park.highest: 10}, then: forbid}
        - {at: set_park, given: {new_park.lowest: 10, new_park.highest: 20}, then: forbid}

  - id: RUBL-44
    title: Changing a park
    text: Once a year, between the World Series and the draft, a team may move each of its park's numbers by up to 4, and say whether it has weather.
    reading: 20% is taken as 4 points of the die, as in the text's own example.
    needs: [RUBL-45]
    office:
      limits:
        - at: set_park
          if: period in ['season', 'playoffs'] || draft_started
          reason: A park is changed between the World Series and the draft
        - {at: set_park, if: team.park_changes > 0, reason: "{team} have had this year's change"}
        - {at: set_park, if: "!free_hand", count: new_park.largest_step, max: 4, reason: No number may move by more than 4}
      examples:
        - {at: set_park, given: {period: winter, new_park.largest_step: 4}, then: allow}
        - {at: set_park, given: {period: winter, new_park.largest_step: 5}, then: forbid}
        - {at: set_park, given: {period: winter, team.park_changes: 1}, then: forbid}
        - {at: set_park, given: {period: season}, then: forbid}
        - {at: set_park, given: {period: preseason, draft_started: true}, then: forbid}

  - id: RUBL-45
    title: A new manager's park
    text: A new manager's first park is not held to that 4. From the next year it is.
    reading: It is his first off-season that counts, even if he took over in the middle of a season.
    office:
      define:
        free_hand: team.first_offseason
      examples:
        - {given: {team.first_offseason: true}, expect: {free_hand: true}}
        - {given: {team.first_offseason: false}, expect: {free_hand: false}}

  - id: RUBL-46
    title: Disputes
    text: Whatever comes up away from the table is put to the league, and a majority decides.
    reading: It is a majority of those who vote within a week, so a tie fails. Changes to the rules go the same way.
    office:
      votes:
        dispute: {needs: majority, of: voting, carries: [void, forfeit, settle, pardon]}
        amendment: {needs: majority, of: voting}
