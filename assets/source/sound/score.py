"""The music. One waltz runs through it: each floor remembers a scrap, and the ending mends it."""

from .band import (Part, Piece, accompany, bell, block, drip, drum, ghost, harpsichord, music_box,
                   organ, pan, pedal, piano, plucked, raised, reed, snare, strings, timber)

QUIET, FULL = -33, -26

Dm, D, Gm, G = "D2+D3+F3+A3 ", "D2+D3+F#3+A3 ", "G2+D3+G3+Bb3 ", "G2+D3+G3+B3 "
A, Bb, Bm = "A2+C#3+E3+A3 ", "Bb2+D3+F3+Bb3 ", "B2+D3+F#3+B3 "
E, Eb, Em = "E2+D3+E3+G#3 ", "Eb2+Eb3+G3+Bb3 ", "E2+E3+G3+B3 "

MINOR_CHORDS = Dm + Dm + Gm + A + Dm + Bb + E + A + Dm + D + Gm + Eb + Dm + A + Dm + A
MINOR_TUNE = """
    A4 D5 F5 | G#5:2 A5 | Bb5:1.5 A5:.5 G5 | E5:2 C#5 | D5 F5 A5 | D6:2 Bb5 |
    G#5:1.5 F5:.5 E5 | A5:3 | A5 F5 D5 | F#5:2 A5 | Bb5 D6 Bb5 | G5:2 Eb5 |
    F5:1.5 E5:.5 D5 | C#5 E5 A4 | D5:3 | -:3 """
MAJOR_CHORDS = D + D + G + A + D + Bm + E + A + D + D + G + Em + D + A + D + A
MAJOR_TUNE = """
    A4 D5 F#5 | G#5:2 A5 | B5:1.5 A5:.5 G5 | E5:2 C#5 | D5 F#5 A5 | D6:2 B5 |
    G#5:1.5 F#5:.5 E5 | A5:3 | A5 F#5 D5 | F#5:2 A5 | B5 D6 B5 | G5:2 E5 |
    F#5:1.5 E5:.5 D5 | C#5 E5 A4 | D5:3 | -:3 """
BOSS_CHORDS = Dm + Dm + Bb + A + Dm + Dm + Eb + A + Gm + Dm + Bb + A + Gm + Dm + E + A
FLIGHT_CHORDS = D + D + G + A + D + Bm + E + A + G + A + D + Bm + G + A + D + A
# The waltz with no rest at its end, and then its first bars driven higher and higher.
HUNTED_TUNE = MINOR_TUNE.replace("D5:3 | -:3", "D5 F5 G#5 | A5:.5 Bb5:.5 A5:.5 G5:.5 F5:.5 E5:.5")
CORNERED_CHORDS = Dm + Dm + Eb + Eb + E + E + A + A + Gm + Gm + Bb + Bb + Eb + E + A + A
CORNERED_TUNE = """
    A4 D5 F5 | G#5:2 A5 | Bb4 Eb5 G5 | A5:2 Bb5 | B4 E5 G#5 | A#5:2 B5 | C#5 E5 A5 | C6:2 C#6 |
    D6 Bb5 G5 | D6 Bb5 G5 | D6 Bb5 F5 | D6 Bb5 F5 | Eb6:1.5 Bb5:1.5 | E6:1.5 B5:1.5 |
    E6:.5 C#6:.5 Bb5:.5 A5:.5 G5:.5 E5:.5 | C#5:.5 E5:.5 C#5:.5 Bb4:.5 A4:.5 G#4:.5 """
LODGER_CHORDS = MINOR_CHORDS + CORNERED_CHORDS

PIECES = {
    "title": Piece(FULL, 100, 96, 2.4, [
        Part(music_box, .8, .2, MINOR_TUNE),
        Part(ghost, .3, -.3, "-:48" + MINOR_TUNE),
        Part(plucked, .5, -.1, accompany(MINOR_CHORDS, "{0}:3")),
        Part(plucked, .14, -.4, accompany(MINOR_CHORDS, "- {1}+{2}+{3} {2}+{3}")),
        Part(strings, .14, .3, accompany(MINOR_CHORDS, "{1}+{3}:3"))]),
    "cellar": Piece(QUIET, 60, 48, 2.2, [
        Part(strings, .15, 0, "D3+A3:12 D3+Bb3:6 F3+A3:6 D3+G#3:12 E3+A3:6 F3+A3:6"),
        Part(pedal, .13, 0, "D2:18 D2:18 C#2:6 D2:6"),
        Part(piano, .4, .2, "-:6 A3 D4 F4 G#4:3 A4:12 | -:4 Bb4:1.5 A4:.5 G4 E4:3 C#4:4 D4:10"),
        Part(drip, .2, -.7, "-:2 A5:4.5 C6:7 G5:2.5"),
        Part(drip, .12, .8, "-:5 E6:.5 D6:11 F6:7.5")], (90, 300)),
    "kitchens": Piece(QUIET, 80, 64, 1.6, [
        Part(plucked, .5, -.2, accompany(Dm + Dm + Gm + A + Dm + Bb + E + A, "{0}:2 {3} - "
                                         "{1}:1.5 {2}:.5 {3}:2")),
        Part(reed, .16, .3, "-:8 A3:.5 -:.5 D4:.5 -:.5 F4 G#4 A4:2 -:10 | G4:.5 -:.5 E4 C#4:2 |"
             "-:12 | D4:.5 -:.5 F4 Bb4:2 -:4 | G#4 F4 E4:2 -:4 | A3:3 -:5"),
        Part(pan, .1, .7, "-:7 D5:.5 A5:15.5 F5:9"),
        Part(block, .06, -.6, "- A5:2 A5:.5 E5:4.5")], (150, 500)),
    "gallery": Piece(QUIET, 60, 48, 2.8, [
        Part(harpsichord, .3, -.3, accompany(Dm + Gm + Bb + A + Dm + Eb + E + A,
                                             "{1}:.5 {2}:.5 {3}:2 {2}:3")),
        Part(strings, .22, .2, accompany(Dm + Gm + Bb + A + Dm + Eb + E + A, "{0}:6")),
        Part(block, .07, .5, "E5 B4"),
        Part(bell, .16, .4, "-:21 A4:24 E4:3")]),
    "library": Piece(QUIET, 60, 48, 3, [
        Part(piano, .4, -.2, accompany(Dm + Bb + Gm + A + Dm + Eb + Gm + A, "{0} {3} {2}:4")),
        Part(piano, .36, .3, "-:3 A4 D5 E5 | F5:6 | -:3 Bb4 A4 G4 | E4:6 | -:3 D5 F5 A5 |"
             "G5:4 Eb5:2 | D5:3 Bb4:3 | C#5:6"),
        Part(strings, .12, 0, accompany(Dm + Bb + Gm + A + Dm + Eb + Gm + A, "{1}:6")),
        Part(ghost, .05, .6, "-:12 D6:6 C#6:6 -:12 Bb5:6 A5:6")], (500, 900)),
    "attic": Piece(QUIET, 72, 60, 3, [
        Part(music_box, .3, .4, "-:3 A5 D6 F6 G#6:2.5 A6:8.5 | Bb6:1.5 A6:.5 G6:1.5 E6:2.5 C#6:9 |"
             "A5 D6:1.5 F6:2 G#6:9.5 | F6:2 E6:1 D6:2 C#6:9"),
        Part(strings, .25, -.2, "D3+A3:15 D3+Bb3:15 D3+G#3:15 C#3+A3:15"),
        Part(timber, .2, -.7, "-:10 D4:1.5 -:14 A3:2 -:2.5")], (250, 800)),
    "boss": Piece(FULL, 150, 128, 1.2, [
        Part(harpsichord, .3, -.4, accompany(BOSS_CHORDS, "{1}:.5 {3}:.5 {2}:.5 {3}:.5 " * 2)),
        Part(organ, .4, 0, accompany(BOSS_CHORDS, "{0}:1 -:.5 {0}:1 -:.5 {0}:.5 {1}:.5")),
        Part(organ, .34, .3, """
            A4 D5 F5 G#5 | A5:3 - | Bb5:1.5 A5:.5 F5 D5 | E5:2 C#5:2 |
            D5 F5 A5 D6 | C#6 D6:2 A5 | Bb5:1.5 G5:.5 Eb5 G5 | A5:3 - |
            Bb5:.5 A5:.5 G5 D5 G5 | A5:.5 G5:.5 F5 D5 F5 | F5:.5 E5:.5 D5 Bb4 D5 | C#5:2 E5:2 |
            G5:1.5 Bb5:.5 D6:2 | F5:1.5 A5:.5 D6:2 | G#5 F5 E5 D5 | C#5:2 A4:2 | -:32
            G4:2 Bb4:2 | A4:2 F4:2 | F4:2 D4:2 | E4:4 | G4:2 D5:2 | F5:2 D5:2 |
            B4:2 G#4:2 | A4:4"""),
        Part(bell, .4, .2, "-:64 D4:8 Bb3:4 A3:4 D4:8 Eb4:4 A3:36"),
        Part(drum, .6, 0, "D2:1.5 D2:1.5 A2"),
        Part(snare, .3, .2, "- G3:2 G3:2 G3:2 G3:.5 G3:.5")]),
    "lodger": Piece(FULL, 240, 192, 1.2, [
        Part(organ, .36, .25, HUNTED_TUNE + " " + CORNERED_TUNE),
        Part(organ, .26, -.25, "-:96 " + raised(HUNTED_TUNE + " " + CORNERED_TUNE, -1)),
        Part(music_box, .16, .6, raised(HUNTED_TUNE, 1) + " -:48"),
        Part(ghost, .14, -.5, "-:48 " + accompany(raised(CORNERED_CHORDS, 2), "{3}:3")),
        Part(harpsichord, .26, -.4, accompany(LODGER_CHORDS,
                                              "{1}:.5 {3}:.5 {2}:.5 {3}:.5 {2}:.5 {3}:.5")),
        Part(organ, .4, 0, accompany(LODGER_CHORDS, "{0}:.75 -:.25 {0}:.5 {1}:.5 {0}:.5 {1}:.5")),
        Part(bell, .34, .2, "D4:12 D4:12 D4:12 A3:12 D4:6 Eb4:6 E4:6 A3:6 G3:6 Bb3:6 Eb4:6 A3:6"),
        Part(drum, .6, 0, "D2:.75 D2:2.25 | D2:.75 D2:1.25 A2"),
        Part(snare, .26, .2, "- G3 G3 | - G3 G3:.5 G3:.5 | - G3 G3 | " + "G3:.5 " * 6)]),
    "flight": Piece(FULL, 160, 128, 1, [
        Part(reed, .36, .2, """
            A4:.5 D5:.5 F#5 G#5:.5 A5:1.5 | F#5:.5 A5:.5 D6:2 A5 | B5:1.5 A5:.5 G5 B5 | A5:2 E5:2 |
            A4:.5 D5:.5 F#5 G#5:.5 A5:1.5 | D6:1.5 C#6:.5 B5 F#5 | G#5 B5 E5 G#5 | A5:3 - |
            B5:1.5 G5:.5 D5 G5 | C#6:1.5 A5:.5 E5 A5 | D6 A5 F#5 A5 | B5:3 F#5 |
            G5:.5 A5:.5 B5 D6 B5 | A5:.5 B5:.5 C#6 E6 C#6 | D6:3 - | -:4 | -:64"""),
        Part(music_box, .3, -.2, "-:64" + accompany(
            raised(FLIGHT_CHORDS, 2), " {1}:.5 {2}:.5 {3} {2}:.5 {3}:1.5")),
        Part(plucked, .55, 0, accompany(FLIGHT_CHORDS, "{0} {1} {0} {1}:.5 {0}:.5")),
        Part(harpsichord, .12, -.5, accompany(FLIGHT_CHORDS, "-:.5 {1}+{2}+{3}:.5 " * 4)),
        Part(strings, .16, .5, accompany(raised(FLIGHT_CHORDS, 1), "{2}+{3}:4")),
        Part(drum, .5, 0, "D2:2"),
        Part(snare, .26, .2, "- A3:2 A3:.5 A3:.5")]),
    "ending": Piece(FULL, 90, 48, 2.4, [
        Part(music_box, .6, .3, MAJOR_TUNE),
        Part(piano, .3, 0, raised(MAJOR_TUNE, -1)),
        Part(piano, .3, -.3, accompany(MAJOR_CHORDS, "{0}:.5 {1}:.5 {2}:.5 {3}:.5 {2}")),
        Part(strings, .18, .2, accompany(MAJOR_CHORDS, "{1}+{2}+{3}:3"))]),
}
