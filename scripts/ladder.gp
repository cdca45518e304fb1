# The ranking, as dots. A row of $rungs is: place, contender, its worst time, whether that is only a
# lower bound, its typical time, and the worst time in words. A time that is not known is 0.
set lmargin at screen across(name_width + 28)
set rmargin at screen 1 - across(104)
set tmargin at screen 1 - up(header + 12)
set bmargin at screen up(footer + 58)
set yrange [rungs + 0.6:0.4]
unset ytics
set grid xtics linestyle 100
set label x_name at graph 0.5, screen up(footer + 14) center textcolor rgb ink

if (budget > 0) {
    set arrow from first budget, graph 0 to first budget, graph 1 nohead front dashtype (8, 4) linecolor rgb faint
    set label "judge's budget" at first budget, screen 1 - up(header + 2) center font font(14) textcolor rgb faint
}

known(time) = time > 0 ? time : NaN

plot $rungs using (known($5)):1:($3 - $5):(0):(colour[int($2)]) with vectors nohead linecolor rgb variable notitle, \
     $rungs using ($4 > 0 ? $3 : NaN):1:(x_high - $3):(0):(colour[int($2)]) \
         with vectors head filled size screen across(10), 20 fixed linewidth 2 linecolor rgb variable notitle, \
     $rungs using (known($5)):1 with points pointtype 7 pointsize 1.1 linecolor rgb "#ffffff" notitle, \
     $rungs using (known($5)):1:(colour[int($2)]) with points pointtype 6 pointsize 1.1 linewidth 1.5 linecolor rgb variable notitle, \
     $rungs using (known($3)):1:(colour[int($2)]) with points pointtype 7 pointsize 1.1 linecolor rgb variable notitle, \
     $rungs using (x_high):1:6 with labels left offset graph 0.02, 0 font bold(15) textcolor rgb ink notitle, \
     $rungs using (x_low):1:(name[int($2)]) with labels right offset -0.8, 0 font bold(15) textcolor rgb ink notitle
