# Boards of counts, in rows of frames. A row of $squares is: frame, y, x, fill colour, text colour,
# text. Everything is placed in pixels, from the top left corner below the titles.
set lmargin at screen 0
set rmargin at screen 1
set bmargin at screen up(footer)
set xrange [0:width]
set yrange [height - header - footer:0]
unset border
unset tics

side = 35
left(frame) = 12 + (int(frame) % frames_across) * (width - 24 - 5 * side) / (frames_across - 1)
top(frame) = 18 + (int(frame) / frames_across) * frame_height

do for [i = 1:frames] {
    set label caption[i] at left(i - 1), top(i - 1) - 13 font bold(15) textcolor rgb (i < frames ? "#b34f00" : "#0072b2")
    set label total[i] at left(i - 1), top(i - 1) + 5 * side + 13 font font(15) textcolor rgb ink
}

plot $squares using (left($1) + ($3 + 0.5) * side):(top($1) + ($2 + 0.5) * side):(side / 2.0 - 0.6):(side / 2.0 - 0.6):4 \
         with boxxyerror fillstyle solid noborder fillcolor rgb variable notitle, \
     $squares using (left($1) + ($3 + 0.5) * side):(top($1) + ($2 + 0.5) * side):6:5 \
         with labels font font(png ? 12 : 13) textcolor rgb variable notitle
