  - id: DEF-11
    title: Moves within a series
    text: An injury lets a team move players in the middle of a series, but only after the game in which it happened.
    reading: So any other call-up waits for the series to end. A man who went down hurt may come back as soon as he is fit.
    office:
      limits:
        - {at: move, if: team.playing, reason: "{team} can't move players until their game is over"}
        - {at: promote, if: "!team.between_series && !replacing && !recovered", reason: "{player} can come up during a series only for an injury"}
      examples:
        - {at: move, given: {team.playing: true}, then: forbid}
        - {at: promote, given: {replacing: true}, then: allow}
        - {at: promote, given: {team.between_series: true}, then: allow}
        - {at: promote, then: forbid}
