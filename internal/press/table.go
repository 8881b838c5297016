package press

import "slices"

const (
	cellPadding = 2
	manyColumns = 8 // more than this are set smaller and closer
)

// widths give each column what it wants, or an even share of what the narrower ones leave.
func (c chart) widths(total, size float64) []float64 {
	widths := make([]float64, len(c.rows[0]))
	air := 6.0
	if len(widths) > manyColumns {
		air = 0.1
	}
	for _, row := range c.rows {
		for i, cell := range row {
			widths[i] = max(widths[i], bold(cell).width()*size+2*cellPadding+air)
		}
	}
	for i, width := range slices.Sorted(slices.Values(widths)) {
		if share := total / float64(len(widths)-i); width > share {
			for j := range widths {
				widths[j] = min(widths[j], share)
			}
			return widths
		}
		total -= width
	}
	for i := range widths {
		if c.grid {
			widths[i] += total / float64(len(widths))
		} else if i == len(widths)-1 {
			widths[i] += total
		}
	}
	return widths
}

// chart keeps a table in one column if it can, and otherwise repeats its heads.
func (f *flow) chart(c chart) {
	const tallestRow = 300
	size := float64(chartSize)
	if len(c.rows[0]) > manyColumns {
		size = 6.5
	}
	widths, heights, total := c.widths(f.column.w, size), make([]float64, len(c.rows)), 0.0
	for i, row := range c.rows {
		for j, cell := range row {
			lines := len(wrap(line{c.style(i, j, cell)}, widths[j]-2*cellPadding, size))
			heights[i] = min(max(heights[i], float64(lines)*size*leading+2.5), tallestRow)
		}
		total += heights[i]
	}
	caption := float64(len(wrap(line{bold(c.caption)}, f.column.w, chartSize))) * chartSize * leading
	f.column.cutTop(4)
	if whole := caption + total + 1; whole < f.page.h*0.7 {
		f.need(whole)
	} else {
		f.need(caption + 1 + heights[0] + heights[1])
	}
	f.paragraph(chartSize, bold(c.caption))
	f.column.cutTop(1)
	for i := range c.rows {
		if f.need(heights[i]-0.01) && i > 0 {
			f.row(c, 0, widths, heights[0], size)
		}
		f.row(c, i, widths, heights[i], size)
	}
	f.underline(f.column.cutTop(0), hairline, black)
	f.column.cutTop(2)
}

func (c chart) style(row, column int, cell string) run {
	switch {
	case row == 0:
		return bold(cell).in(white)
	case column == 0 && !c.grid && len(c.rows[0]) > 1:
		return bold(cell)
	}
	return plain(cell)
}

// shaded picks every other row, counting as one those that share a key.
func (c chart) shaded(i int) bool {
	shaded := true
	for _, row := range c.rows[1 : i+1] {
		shaded = shaded != (c.grid || row[0] != "")
	}
	return shaded
}

func (f *flow) row(c chart, i int, widths []float64, height, size float64) {
	strip := f.column.cutTop(height)
	if i == 0 {
		f.fill(strip, slate)
	} else if c.shaded(i) {
		f.fill(strip, mist)
	}
	for j, cell := range c.rows[i] {
		align := left
		if c.grid && j > 0 {
			align = centre
		}
		f.fit(strip.cutLeft(widths[j]).inset(cellPadding, 0), align, size, c.style(i, j, cell))
	}
}
