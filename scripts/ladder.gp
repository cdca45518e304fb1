# One bar a solver. A row of $rungs is: place, contender, time, that time in words, the batch.
set lmargin at screen across(128)
set rmargin at screen 1 - across(76)
set bmargin at screen up(58)
set yrange [rungs + 0.6:0.4]
unset ytics
set grid xtics linestyle 100
set label "time a word (log scale)" at graph 0.5, screen up(14) center textcolor rgb ink

plot $rungs using 3:1:(x_low):3:($1 - 0.33):($1 + 0.33):(colour[int($2)]) \
         with boxxyerror fillstyle solid noborder fillcolor rgb variable, \
     $rungs using 3:1:4 with labels left offset 0.5, 0 font bold(15) textcolor rgb ink, \
     $rungs using (x_low):($1 - 0.18):(name[int($2)]) with labels right offset -0.8, 0 font bold(15) textcolor rgb ink, \
     $rungs using (x_low):($1 + 0.2):5 with labels right offset -0.8, 0 font font(13) textcolor rgb faint
