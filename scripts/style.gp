# What every chart shares. The program sets png; width, height, header and footer in pixels; and
# the scale that magnifies a PNG. After this file come a chart's titles, its data and its own script.
set encoding utf8

# Positions are given in pixels of the SVG, and text in pixels of height.
across(pixels) = pixels / width
up(pixels) = pixels / height
font(pixels) = sprintf("Arial,%g", png ? 0.75 * pixels : pixels)
bold(pixels) = sprintf("Arial Bold,%g", png ? 0.75 * pixels : pixels)
ink = "#222222"
faint = "#5c5c5c"
alarm = "#b3261e"

if (png) {
    set terminal pngcairo size int(scale * width + 0.5), int(scale * height + 0.5) noenhanced \
        font font(15) fontscale scale linewidth scale pointscale 1.5 * scale
} else {
    set terminal svg size width, height noenhanced font font(15) background "#ffffff"
}

set tmargin at screen 1 - up(header)
set border 3 linecolor rgb faint
set tics nomirror out scale 0.5, 0 textcolor rgb ink
set xtics offset 0, png ? 0 : 0.4
set style line 100 linecolor rgb "#e2e2e2" linewidth 1
unset key
