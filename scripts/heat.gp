# Solver by workload. A row of $squares is: column, row, fill colour, text colour, text.
set lmargin at screen across(left_edge)
set rmargin at screen 1 - across(slant)
set tmargin at screen 1 - up(header + slant + 10)
set bmargin at screen up(footer + 10)
set xrange [0.5:contenders + 0.5]
set yrange [rows + 0.5:0.5]
unset border
unset tics

do for [i = 1:contenders] {
    set label name[i] at first i - 0.2, graph 1 offset 0, 0.6 rotate by 25 font bold(14) textcolor rgb ink
}
do for [i = 1:rows] {
    set label scenario[i] at screen across(12), first i font font(14) textcolor rgb ink
}

plot $squares using 1:2:(0.485):(0.47):3 with boxxyerror fillstyle solid noborder fillcolor rgb variable notitle, \
     $squares using 1:2:5:4 with labels font font(14) textcolor rgb variable notitle
