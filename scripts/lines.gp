# Time or steps along a sweep. A row of $marks is: contender, kind, x, y, a, b. Kind 0 is a
# point with the interval a to b, 1 is a time-out, and 2 is a forecast that ends at (a, b). `leading`
# lists the contenders that the chart is about, and `others` those that are drawn pale behind them.
of(contender) = $1 == contender && $2 == 0 ? $4 : NaN
if (leading eq "") { leading = others; others = "" }
nth(i) = word(leading." ".others." 1", i) + 0 # a loop with nothing to draw still looks at its first item
leaders = words(leading)
count = leaders + words(others)
weight(i) = i > leaders ? 1.1 : 2.2 + 1.6 * (leaders - i + 1) / (leaders + 1) # so that equal lines both show
size(i) = i > leaders ? 0.4 : 0.15 + weight(i) / 6
paler(rgb, bits) = ((rgb >> bits & 255) * 11 + 255 * 9) / 20 << bits
tint(i) = i > leaders ? sum [byte = 0:2] paler(colour[nth(i)], 8 * byte) : colour[nth(i)]
set datafile missing NaN

# gnuplot's own key has a different size in each terminal, so this one is made of labels.
entries = count + has_time_outs + has_forecasts
entry_width = 104
do for [i = 1:count] { if (9 * strlen(name[nth(i)]) + 32 > entry_width) { entry_width = 9 * strlen(name[nth(i)]) + 32 } }
columns = int((width - 24) / entry_width)
key_x(i) = across(12 + (i - 1) % columns * entry_width)
key_y(i) = 1 - up(header + (i - 1) / columns * 19)
do for [i = 1:count] {
    set label "" at screen key_x(i) + across(8), key_y(i) point pointtype point[nth(i)] pointsize 0.9 linecolor rgb int(tint(i))
    set label name[nth(i)] at screen key_x(i) + across(20), key_y(i) textcolor rgb ink
}
do for [i = count + 1:entries] {
    set label (i == count + 1 ? "↑ timed out" : "··· forecast") at screen key_x(i), key_y(i) textcolor rgb faint
}

set lmargin at screen across(100)
set rmargin at screen 1 - across(24)
set tmargin at screen key_y(entries) - up(22)
set bmargin at screen up(footer + 58)
set grid ytics linestyle 100
set label x_name at graph 0.5, screen up(footer + 14) center textcolor rgb ink
set label y_name at screen across(16), graph 0.5 center rotate by 90 textcolor rgb ink

if (budget > 0) {
    set arrow from graph 0, first budget to graph 1, first budget nohead dashtype (8, 4) linecolor rgb faint
    set label "judge: 10 s for\n500 words" at graph 0, first budget left offset 0.5, 1.6 font font(14) textcolor rgb faint
}

# An error bar is a vector with flat heads, since gnuplot's own bars put a white disc behind each
# point, which hides a short bar and the grid.
plot for [i = 1:count] $marks using 3:($1 == nth(i) && $2 == 0 && $5 < $6 ? $5 : NaN):(0):($6 - $5) \
         with vectors heads size screen across(5), 90 fixed linewidth 1.3 linecolor rgb int(tint(i)), \
     for [i = leaders + 1:count] $marks using 3:(of(nth(i))) \
         with linespoints linewidth weight(i) pointtype point[nth(i)] pointsize size(i) linecolor rgb int(tint(i)), \
     for [i = 1:has_forecasts] $marks using 3:($2 == 2 ? $4 : NaN):($5 - $3):($6 - $4):(colour[int($1)]) \
         with vectors nohead dashtype (4, 4) linewidth 2 linecolor rgb variable, \
     for [i = 1:has_time_outs] $marks using 3:($2 == 1 ? $4 : NaN):(0):(y_high - $4):(colour[int($1)]) \
         with vectors head filled size screen across(10), 20 fixed linewidth 2 linecolor rgb variable, \
     for [i = 1:leaders] $marks using 3:(of(nth(i))) \
         with linespoints linewidth weight(i) pointtype point[nth(i)] pointsize size(i) linecolor rgb colour[nth(i)]
