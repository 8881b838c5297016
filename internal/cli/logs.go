package cli

import (
	"io"
	"log/slog"
)

// logs is the flags of a command that keeps a log.
type logs struct {
	LogFormat string     `enum:"text,json" default:"text" help:"The log on standard error: text or json."`
	LogLevel  slog.Level `default:"info" help:"The least that is logged: error, warn, info, or debug for every request."`
}

func (l logs) logTo(w io.Writer) {
	options := &slog.HandlerOptions{Level: l.LogLevel}
	var handler slog.Handler = slog.NewTextHandler(w, options)
	if l.LogFormat == "json" {
		handler = slog.NewJSONHandler(w, options)
	}
	slog.SetLogLoggerLevel(slog.LevelError) // net/http reports only its failures
	slog.SetDefault(slog.New(handler))
}
