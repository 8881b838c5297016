package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"groundrules/internal/prose"
	gametable "groundrules/internal/table"
)

type diceCmd struct {
	Verify diceVerifyCmd `cmd:"" help:"Check a finished game's dice against its seed."`
}

type diceVerifyCmd struct {
	File string `arg:"" help:"The game's dice receipt."`
}

const largestReceipt = 16 << 20

func (cmd *diceVerifyCmd) Run(c *console) error {
	receipt, err := readReceipt(cmd.File)
	if err != nil {
		return err
	}
	throws, err := receipt.Verify()
	if err != nil {
		return fmt.Errorf("%s: %w", cmd.File, err)
	}
	var hashes strings.Builder
	for _, seal := range receipt.Seals {
		fmt.Fprintln(&hashes, "  "+seal.Hash)
	}
	return c.print(
		fmt.Sprintf("Checked %s: each follows from the seed, and none is skipped.", prose.Count(throws, "throw")),
		"That counts only if this is the hash that you were shown before the first roll:\n"+hashes.String())
}

func readReceipt(path string) (receipt gametable.Receipt, err error) {
	f, err := os.Open(path)
	if err != nil {
		return receipt, err
	}
	defer func() { _ = f.Close() }() // it was only read
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(f, unicode.BOMOverride(transform.Nop)), largestReceipt+1))
	if err != nil {
		return receipt, err
	}
	if len(text) > largestReceipt {
		return receipt, fmt.Errorf("%s is over %d MB, too large for a dice receipt", path, largestReceipt>>20)
	}
	if err := json.Unmarshal(text, &receipt); err != nil {
		return receipt, fmt.Errorf("%s is not a dice receipt: %w", path, err)
	}
	return receipt, nil
}
