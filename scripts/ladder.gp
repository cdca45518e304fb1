# One bar a contender. A row of $rungs is: place, contender, its worst time, whether that is only a
# lower bound, its typical time, and the worst time in words. A time that is not known is 0.
set lmargin at screen across(name_width + 28)
set rmargin at screen 1 - across(124)
set tmargin at screen 1 - up(header + 12)
set bmargin at screen up(58)
set yrange [rungs + 0.6:0.4]
unset ytics
set grid xtics linestyle 100
set label x_name at graph 0.5, screen up(14) center textcolor rgb ink

if (budget > 0) {
    set arrow from first budget, graph 0 to first budget, graph 1 nohead front dashtype (8, 4) linecolor rgb faint
    set label "judge's budget" at first budget, screen 1 - up(header + 2) center font font(13) textcolor rgb faint
}

half_line = 8.0 * (rungs + 0.2) / (height - header - 70) # in rungs
do for [i = 1:rungs] {
    set label place[i] at graph 1.02, first i + half_line font font(13) textcolor rgb faint
}

known(time) = time > 0 ? time : NaN
bar(bound) = $4 == bound ? known($3) : NaN

plot for [bound = 0:1] $rungs using (bar(bound)):1:(x_low):(bar(bound)):($1 - 0.3):($1 + 0.3):(colour[int($2)]) \
         with boxxyerror fillstyle solid 1 - 0.6 * bound noborder fillcolor rgb variable notitle, \
     $rungs using (known($5)):1 with points pointtype 7 pointsize 1.1 linecolor rgb "#ffffff" notitle, \
     $rungs using (known($5)):1 with points pointtype 6 pointsize 1.1 linewidth 1.5 linecolor rgb ink notitle, \
     $rungs using (x_high):($1 - half_line):6 with labels left offset graph 0.02, 0 font bold(15) textcolor rgb ink notitle, \
     $rungs using (x_low):1:(name[int($2)]) with labels right offset -0.8, 0 font bold(15) textcolor rgb ink notitle
