# Time or steps along a sweep. Each row of $points (x, y, low, high), $time_outs (x, bound) and
# $laws (x, y) starts with the number of its contender. `leading` lists those that the chart is
# about, and `others` the rest, which are drawn thin and pale behind them.
of(contender, value) = $1 == contender ? value : NaN
if (leading eq "") { leading = others; others = "" }
nth(i) = word(leading." ".others." 1", i) + 0 # a loop with nothing to draw still looks at its first item
leaders = words(leading)
count = leaders + words(others)
weight(i) = i > leaders ? 1.1 : 2.2 + 1.6 * (leaders - i + 1) / (leaders + 1) # so that equal lines both show
size(i) = i > leaders ? 0.45 : 0.3 + weight(i) / 5
paler(rgb, bits) = ((rgb >> bits & 255) * 11 + 255 * 9) / 20 << bits
tint(i) = i > leaders ? sum [byte = 0:2] paler(colour[nth(i)], 8 * byte) : colour[nth(i)]
set datafile missing NaN

legend = 56 + (name_width > 90 ? name_width : 90)
set lmargin at screen across(100)
set rmargin at screen 1 - across(legend)
set bmargin at screen up(58)
set grid ytics linestyle 100
set label x_name at graph 0.5, screen up(14) center textcolor rgb ink
set label y_name at screen across(16), graph 0.5 center rotate by 90 textcolor rgb ink
set key at screen 1 - across(legend - 6), graph 1 left top Left reverse samplen 1.5 spacing 1.1
set errorbars 0.6

if (budget > 0) {
    set arrow from graph 0, first budget to graph 1, first budget nohead dashtype (8, 4) linecolor rgb faint
    set label "judge's budget" at graph 0, first budget left offset 1, 0.6 font font(13) textcolor rgb faint
}

plot for [i = leaders + 1:count] $points using 2:(of(nth(i), $3)) \
         with linespoints linewidth weight(i) pointtype point[nth(i)] pointsize size(i) linecolor rgb int(tint(i)) notitle, \
     for [i = 1:count * has_laws] $laws using 2:(of(nth(i), $3)) \
         with lines dashtype (2, 4) linewidth 1.5 linecolor rgb int(tint(i)) notitle, \
     for [i = 1:leaders] $points using 2:(of(nth(i), $3)):4:5 \
         with yerrorbars pointtype -1 linecolor rgb colour[nth(i)] notitle, \
     for [i = 1:leaders] $points using 2:(of(nth(i), $3)) \
         with linespoints linewidth weight(i) pointtype point[nth(i)] pointsize size(i) linecolor rgb colour[nth(i)] notitle, \
     for [i = 1:count] keyentry with linespoints linewidth weight(i) pointtype point[nth(i)] \
         pointsize size(i) linecolor rgb int(tint(i)) title name[nth(i)], \
     for [i = 1:has_time_outs] $time_outs using 2:3:(colour[int($1)]) \
         with points pointtype 2 pointsize 1.1 linewidth 2.5 linecolor rgb variable notitle, \
     for [i = 1:has_time_outs] keyentry with points pointtype 2 linewidth 2.5 linecolor rgb faint title "timed out", \
     for [i = 1:has_laws] keyentry with lines dashtype (2, 4) linewidth 1.5 linecolor rgb faint title "fitted law"
