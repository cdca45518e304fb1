# Solver by workload. A row of $squares is: column, row, fill colour, text colour, text.
set lmargin at screen across(left_edge)
set rmargin at screen 1 - across(8)
set tmargin at screen 1 - up(header + 34)
set bmargin at screen up(10)
set xrange [0.5:columns + 0.5]
set yrange [rows + 0.5:0.5]
unset border
unset tics

do for [i = 1:columns] {
    set label upper[i] at first i, screen 1 - up(header + 6) center font bold(13) textcolor rgb ink
    set label lower[i] at first i, screen 1 - up(header + 22) center font bold(13) textcolor rgb ink
}
do for [i = 1:rows] {
    set label workload[i] at screen across(12), first i - (slide ? 0 : 0.2) font bold(15) textcolor rgb ink
    if (slide) {
        set label shape[i] at screen across(left_edge - 4), first i right font font(13) textcolor rgb faint
    } else {
        set label shape[i] at screen across(12), first i + 0.2 font font(13) textcolor rgb faint
    }
}

plot $squares using 1:2:(0.485):(0.47):3 with boxxyerror fillstyle solid noborder fillcolor rgb variable notitle, \
     $squares using 1:2:5:4 with labels font font(14) textcolor rgb variable notitle
