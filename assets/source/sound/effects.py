"""Every effect, by how loud it is. One named after an event is played for that event."""

from functools import cache

from .foley import (AH, BELL, EE, METAL, OH, OO, bang, breath, chimes, chirp, clank, clatter, click,
                    creak, knock, ring, thud, tinkle, voice, whoosh)
from .synth import (HOLLOW, RATE, SAW, Wave, after, band, fluttering, in_room, in_turn, mix, noise,
                    shaped, struck, tone, wind)

Effects = dict[str, Wave]

FALL = .11  # seconds from the action until the view lands a chair


def cluster(seconds: float, *pitches: float) -> Wave:
    """Strings, sagging a little out of tune."""
    return band(mix(*(tone(seconds, pitch, pitch, pitch * .96, partials=SAW, vibrato=pitch / 4e4)
                      for pitch in pitches)), 60, 2200)


def landing(*parts: Wave) -> Wave:
    """A chair's fall, which ends in these."""
    return mix(.2 * whoosh(FALL, 1700, 800), after(FALL, in_room(mix(*parts), .2, .3)))


def rustle(pitch: float) -> Wave:
    return struck(noise(.04, pitch, 2 * pitch))


def spring(seconds: float, pitch: float) -> Wave:
    return struck(fluttering(tone(seconds, pitch, 1.5 * pitch, 1.3 * pitch, partials=HOLLOW), 24))


def rearranging() -> Wave:
    return mix(shaped(noise(1.4, 40, 260), 1, .7, 1, .5),
               after(.1, .25 * creak(.9, 170, 18, 40, 22)),
               after(.5, .2 * clatter(.7, 7, knock, 120, 260)))


def jingle(seconds: float) -> Wave:
    """A ring of keys."""
    return clatter(seconds, round(40 * seconds), clank, 1500, 3100)


def bubble(pitch: float) -> Wave:
    return chirp(.05, pitch, 2 * pitch)


def splash(seconds: float) -> Wave:
    return mix(shaped(noise(seconds, 350, 4500), 1, .6, .35, .15),
               after(.08, .5 * clatter(seconds, 12, bubble, 350, 1000)))


def fiddle(seconds: float, *pitches: float) -> Wave:
    return voice(seconds, (470, 1100, 2700), *pitches, rasp=.04)


def on_record(wave: Wave) -> Wave:
    """Thin and crackling, as through a horn."""
    return mix(band(wave, 600, 2400), .3 * clatter(len(wave) / RATE, 9, click, 2000, 4000))


def slam(pitch: float) -> Wave:
    """A door."""
    return mix(thud(pitch, .4), .8 * knock(2.3 * pitch, .25), .6 * struck(noise(.12, 200, 2500)),
               after(.04, .3 * click(11 * pitch)))


def faint() -> Effects:
    """Heard on almost every turn."""
    steps = {}
    for foot, pitch in (("heel", 1.), ("toe", 1.18)):
        steps[f"player_moved.stone_{foot}"] = mix(thud(130 * pitch, .06),
                                                  .6 * struck(noise(.05, 900 * pitch, 3000)))
        steps[f"player_moved.wood_{foot}"] = mix(knock(170 * pitch, .08), .5 * thud(100, .07))
        steps[f"player_moved.carpet_{foot}"] = shaped(noise(.08, 120 * pitch, 600 * pitch), 1, .4)
    return steps | {
        "nothing.wall": thud(85, .1),
        "menu_move": knock(880, .05),
        "area_entered": creak(.3, 620, 70, 130, 90),
        "item_dropped": in_turn(.08, knock(1100, .05), .5 * knock(1250, .05)),
        "creature_woke": chirp(.12, 330, 350, 620),
        "creature_slept": in_turn(.3, fluttering(voice(.28, OH, 85, 105, rasp=.6), 28),
                                  .5 * chirp(.3, 620, 520, 330)),
        "creature_stunned": after(.15, in_turn(.07, *(chirp(.06, p, 1.2 * p)
                                                      for p in (2100, 1700, 2100)))),
    }


def soft() -> Effects:
    return {
        "menu_choose": chimes(.06, .3, 587, 880),
        "menu_back": chimes(.06, .2, 587, 440),
        "denied": in_turn(.09, *(struck(tone(.12, p, partials=HOLLOW)) for p in (196, 185))),
        "pickup": chimes(.05, .25, 1175, 1760),
        "near_miss": whoosh(.28, 2600, 2200, 700),
        "nothing.chair_stuck": in_turn(.06, knock(190), .6 * knock(180)),
        "nothing.no_key": in_turn(.07, click(900), click(760), click(940), .6 * clank(420)),
        "nothing.stairs_barred": in_turn(.1, clank(230), .6 * clank(215)),
        "nothing.no_wax": in_turn(.07, click(2400), .3 * struck(noise(.15, 1500, 3000))),
        "nothing.too_dear": in_turn(.12, tinkle(1568), struck(tone(.2, 208, 185, partials=HOLLOW))),
        "nothing.no_use": in_turn(.12, voice(.09, OO, 220), voice(.14, OO, 185, 175)),
        "wax_spent": in_turn(.06, *(mix(knock(p, .05), .4 * tinkle(2 * p))
                                    for p in (988, 784, 659))),
        "item_drawn": mix(whoosh(.25, 700, 1400, 2800), .3 * chirp(.25, 440, 587, 880)),
        "chair_gained": in_turn(.06, knock(392, .08), knock(494, .08), knock(587)),
        "chair_due": creak(.2, 380, 45, 110),
        "chair_set": in_turn(.04, knock(260), .7 * knock(310)),
        "chair_folded": mix(.5 * creak(.16, 560, 70, 160), .5 * whoosh(.2, 700, 1800),
                            after(.17, in_turn(.05, knock(640, .06), knock(820, .06)))),
        "choice_made": mix(knock(392, .08), after(.04, .6 * ring(.5, 1175, BELL))),
        "lodger_nears": in_room(band(in_turn(.62, *(
            level * mix(thud(pitch, .25), .6 * knock(2 * pitch, .2),
                        after(.12, .3 * creak(.3, 3.5 * pitch, 42, 24)))
            for level, pitch in ((.6, 62), (.8, 66), (1, 70)))), 40, 700), .8, .8),
        "draught_felt": shaped(wind(1, 35, 500, 820, 640, 560), .7, 1, .5),
        "web_spun": shaped(fluttering(wind(.25, 500, 2000, 4200), 40, 70), 1, .7),
        "web_torn": mix(creak(.18, 1700, 220, 90), after(.15, click(1500))),
        "hazard_met.puddle": mix(.6 * struck(noise(.2, 900, 5000)),
                                 clatter(.2, 5, lambda p: chirp(.04, p, 2 * p), 500, 1100)),
        "hazard_met.grease": mix(chirp(.22, 300, 420, 900), .5 * whoosh(.22, 600, 1500)),
        "hazard_met.glass": mix(clatter(.14, 9, tinkle, 2600, 4800), struck(noise(.1, 2000, 7000))),
        "hazard_met.paper": clatter(.22, 9, lambda p: struck(noise(.06, p, 2 * p)), 1500, 3500),
        "hazard_met.web": struck(tone(.3, 150, 210, 140, partials=SAW[:5], vibrato=.08)),
        "creature_struck": mix(whoosh(.13, 1900, 500), after(.08, .5 * knock(420, .05))),
        "creature_appeared": in_room(shaped(wind(.3, 120, 250, 500, 1100), .3, .6, 1), .3, .4),
        "creature_shrugged": mix(ring(.3, 1250, METAL), .6 * knock(500, .05)),
    }


@cache
def cries() -> Effects:
    """Each creature takes aim in a voice of its own."""
    return {f"creature_aimed.{kind}": cry for kind, cry in {
        "rat": in_turn(.09, chirp(.07, 2500, 3300, 2800), chirp(.09, 2700, 3500, 2400)),
        "moth": shaped(fluttering(noise(.35, 300, 1500), 26, 38), 1, 1),
        "woodworm": in_turn(.07, *(creak(.06, p, 200, 120) for p in (900, 700, 950, 650))),
        "hound": fluttering(voice(.45, OH, 75, 95, 85, rasp=.7), 24, 30),
        "kettle": shaped(tone(.5, 1300, 1750, 1900, vibrato=.01) + noise(.5, 2500, 6000), .5, 1),
        "spider": clatter(.22, 10, click, 1800, 2600),
        "portrait": voice(.35, OO, 150, 160, 235),
        "armour": mix(clank(520), after(.06, .7 * shaped(wind(.3, 60, 2600, 3900), 1, .6))),
        "mimic": mix(creak(.2, 300, 40, 150), after(.2, in_turn(.06, knock(700), knock(640)))),
        "poltergeist": in_turn(.09, *(voice(.08, EE, p, .9 * p) for p in (620, 560, 500, 450))),
        "tome": shaped(fluttering(noise(.35, 1500, 6000), 14, 34), 1, 1, .6),
        "cuckoo": voice(.16, (1300, 2600), 700, 980, 640, rasp=.5),
        "dust_bunny": in_turn(.16, .5 * breath(.14, AH), struck(noise(.16, 1800, 5000))),
        "doll": in_turn(.2, voice(.17, AH, 520, 590), voice(.26, AH, 500, 410)),
        "rocking_horse": fluttering(voice(.45, EE, 600, 900, 700, 420), 12, 16),
        "keg": mix(knock(150, .2), after(.05, .5 * shaped(wind(.5, 1500, 3500, 6000), .6, .8, 1)),
                   after(.05, .5 * clatter(.45, 12, click, 2200, 4200))),
        "deathwatch": in_turn(.075, *(level * knock(1350, .04)
                                      for level in (.5, .7, .9, 1, 1, .8))),
        "lobster": mix(in_turn(.16, *(in_turn(.035, .6 * click(1.5 * p), knock(p, .06))
                                      for p in (880, 1040))),
                       after(.24, .4 * clatter(.15, 4, bubble, 600, 1000))),
        "gramophone": on_record(in_turn(.12, fiddle(.13, 440), fiddle(.13, 587), fiddle(.13, 698),
                                        fiddle(.3, 831, 831, 520))),
        "marionette": mix(.7 * struck(tone(.3, 330, 415, 392, partials=SAW[:8])),
                          after(.07, in_turn(.06, *(knock(p, .06) for p in (740, 990, 830, 620))))),
        "wallflower": mix(creak(.3, 1900, 90, 200, 420), .4 * whoosh(.3, 1800, 4200),
                          after(.22, .5 * mix(breath(.35, EE), .6 * voice(.35, OO, 466, 415)))),
        "butler": in_turn(.14, voice(.1, AH, 125, 115, rasp=.6), voice(.24, OO, 140, 98)),
        "hostess": voice(.5, AH, 587, 880, 880, 880, rasp=.05),
        "clock": in_turn(.16, knock(620) + .4 * knock(1900), knock(440)),
        "architect": mix(voice(.4, (260, 1000), 105, 130, 100), after(.3, .6 * click(1300))),
        "pyrotechnist": mix(.5 * shaped(noise(.45, 3000, 8000), 1, 1),
                            in_turn(.11, *(voice(.09, AH, p, rasp=.6) for p in (260, 240, 215)))),
        "moth_queen": mix(shaped(fluttering(noise(.6, 110, 800), 11, 24), .7, 1, 1),
                          after(.15, .5 * fluttering(voice(.45, EE, 1100, 1500, 800), 42))),
        "housekeeper": mix(.7 * jingle(.3), after(.2, in_turn(.13, click(1900), click(1700))),
                           after(.42, voice(.18, OO, 262, 196, rasp=.4))),
        "dancing_master": in_turn(.13, knock(520, .07), knock(520, .07),
                                  in_turn(.09, fiddle(.1, 880), fiddle(.28, 1109, 1175, 1175))),
        "librarian": mix(shaped(mix(noise(.55, 2200, 3400), .4 * noise(.55, 4000, 6500)), .7, 1, 1),
                         after(.5, 1.5 * mix(thud(140, .1), .5 * rustle(900)))),
        "drowned_maid": mix(fluttering(voice(.65, OO, 349, 466, 440, 294), 9, 17),
                            .5 * clatter(.55, 11, bubble, 260, 700)),
    }.items()}


def plain() -> Effects:
    return cries() | {
        "spark_thrown": mix(click(2000), .7 * whoosh(.25, 1800, 4500),
                            .5 * clatter(.3, 9, click, 2500, 4500)),
        "chair_refused": after(FALL, in_room(mix(clatter(.3, 14, tinkle, 1200, 3600),
                                                 .5 * struck(noise(.12, 2500, 8000))), .4, .4)),
        "chair_kicked": mix(knock(230), after(.03, .6 * creak(.22, 480, 190, 140, 70))),
        "chair_lifted": mix(.6 * voice(.14, OH, 130, 175, rasp=.4), knock(240, .08),
                            after(.06, .6 * creak(.22, 430, 60, 170)), .4 * whoosh(.3, 300, 900)),
        "chair_called": mix(.7 * fluttering(whoosh(.2, 600, 2400), 30),
                            chimes(.035, .35, 880, 1175, 1397, 1661, 1760, 2349)),
        "chair_taken": mix(whoosh(.18, 400, 1300), after(.15, .5 * knock(520))),
        "chair_taken.woodworm": in_turn(.13, *(clatter(.07, 6, knock, p, 2 * p)
                                               for p in (500, 420, 350))),
        "countdown_shifted": in_turn(.2, chirp(.15, 740), chirp(.26, 587)),
        "wax_eaten": mix(fluttering(chirp(.35, 900, 600, 260), 22), .3 * whoosh(.3, 2400, 900)),
        "item_taken.wax": in_turn(.06, chirp(.07, 400, 620), chimes(.05, .25, 784, 988)),
        "item_taken.heart": chimes(.08, .5, 587, 740, 880, 1175),
        "item_taken.key": mix(.7 * clatter(.14, 5, clank, 1700, 2600),
                              after(.12, chimes(.07, .4, 1319, 1976))),
        "item_taken.candle": mix(struck(noise(.1, 1500, 6000)), whoosh(.6, 300, 800, 400),
                                 after(.15, .4 * chimes(.1, .7, 440, 587))),
        "item_taken.chair": mix(in_turn(.07, knock(294), knock(392)),
                                after(.14, .6 * chimes(.07, .4, 587, 784))),
        "item_taken.upholstery": mix(in_turn(.11, click(2600), click(2300)),
                                     after(.2, .6 * creak(.2, 1400, 120, 320)),
                                     after(.38, .6 * chimes(.07, .4, 740, 988))),
        "item_taken.scrap": in_turn(.16, *(fluttering(whoosh(.17, p, 1.3 * p), 85)
                                           for p in (1500, 1050, 1600)),
                                    in_turn(.08, knock(300), .6 * knock(240))),
        "item_taken.mend": mix(in_turn(.12, *(chirp(.08, p, 1.8 * p) for p in (220, 250, 290))),
                               after(.36, .7 * chimes(.1, .6, 440, 587, 740))),
        "chair_flared": mix(.6 * thud(80, .25), shaped(wind(.55, 450, 250, 900, 500), 1, .7, .3),
                            after(.1, .4 * clatter(.5, 14, click, 1400, 3600))),
        "chest_opened": mix(click(1000), creak(.4, 420, 50, 90, 170),
                            after(.36, .5 * chimes(.06, .5, 880, 1109, 1319))),
        "door_unlocked": in_turn(.1, click(1500), click(1100), clank(340),
                                 creak(.35, 520, 60, 140)),
        "secret_opened": mix(shaped(fluttering(noise(.6, 90, 900), 17, 23), 1, 1, 1),
                             after(.4, .3 * chimes(.09, .6, 880, 831, 1175, 1397))),
        "player_saved": in_room(mix(clank(1400), after(.05, chimes(.04, .5, 1175, 1568))), .4, .4),
        "creature_hurt": mix(thud(170, .14), struck(noise(.08, 700, 3500)),
                             after(.02, .4 * chirp(.12, 520, 300))),
        "creature_beaten": mix(whoosh(.35, 1400, 600, 250), .5 * chirp(.3, 700, 330, 120)),
        "creature_struck.kettle": shaped(noise(.45, 2000, 7000), 1, .8, .5, .3, .1),
        "creature_struck.hound": mix(voice(.16, AH, 210, 290, 150, rasp=.6), whoosh(.25, 900, 400)),
        "creature_struck.clock": ring(1.1, 196, BELL),
        "creature_struck.moth_queen": mix(fluttering(whoosh(.4, 2200, 900, 300), 30, 16),
                                          after(.25, .6 * thud(110, .15))),
        "creature_struck.drowned_maid": splash(.6),
        "feat_earned": in_room(mix(chimes(.09, .3, 880, 880, 1175),
                                   after(.32, chimes(.015, .9, 1175, 1480, 1760))), .4, .4),
        "stairs_taken": in_turn(.09, *(knock(p) for p in (180, 205, 230, 260, 295))),
        "heartbeat": in_turn(.17, thud(72, .16), .75 * thud(62, .2)),
        "creature_moved.lodger": in_room(mix(
            thud(58, .25), .5 * knock(110, .2), after(.1, .35 * creak(.35, 210, 38, 24)),
            after(.12, .25 * breath(.45, OH))), .35, .5),
        "lodger_dissolved": in_room(mix(breath(.8, AH), .5 * voice(.8, OO, 190, 120, 60)), .6, .7),
        "lodger_held": mix(clatter(.3, 7, clank, 300, 620), after(.15, voice(.6, OO, 80, 62))),
        "creature_appeared.lodger": in_room(shaped(cluster(.9, 73, 78, 104), .2, .5, 1), .5, .6),
        "creature_aimed.lodger": in_room(voice(.55, AH, 55, 62, 84, rasp=1), .3, .5),
        "floor_entered": in_room(ring(1.6, 147, BELL), .6, .4),
    }


def landings() -> Effects:
    """Each kind of chair lands with the sound of what it is made of."""
    return {"chair_fell": landing(thud(95), knock(210, .2),
                                  after(.07, .5 * clatter(.13, 3, knock, 260, 400)))} | {
        f"chair_fell.{kind}": landing(*parts) for kind, parts in {
            "stool": (.7 * thud(125, .14), knock(330),
                      after(.06, .5 * shaped(fluttering(noise(.4, 250, 1300), 34, 20), 1, .7, .4)),
                      after(.16, .15 * chirp(.12, 1900, 2300))),
            "sofa": (in_turn(.09, thud(66, .3), thud(78, .3)), .4 * knock(130, .2),
                     after(.14, .3 * spring(.4, 110))),
            "wicker": (.6 * thud(140, .1), clatter(.22, 16, rustle, 1100, 3200),
                       after(.08, .4 * creak(.22, 1150, 130, 60))),
            "iron": (thud(70), ring(.9, 233, METAL), .5 * clank(620), after(.1, .4 * clank(470))),
            "armchair": (thud(72, .32), .6 * shaped(noise(.35, 150, 1100), 1, .5, .2, .1),
                         after(.06, .45 * spring(.3, 196))),
            "high_chair": (.6 * thud(150, .1), knock(440),
                           after(.1, .6 * in_turn(.07, knock(560), .7 * knock(490),
                                                  .5 * knock(590)))),
            "deckchair": (.6 * thud(120, .1), in_turn(.045, knock(520, .06), knock(690, .06)),
                          after(.05, .8 * struck(fluttering(noise(.3, 300, 2200), 22, 14)))),
            "throne": (thud(55, .45), .7 * knock(140, .25), .6 * ring(1.1, 294, BELL),
                       after(.08, .3 * chimes(.05, .5, 880, 1175, 1480))),
        }.items()}


def loud() -> Effects:
    bosses = ("butler", "hostess", "clock", "architect", "pyrotechnist", "moth_queen",
              "housekeeper", "dancing_master", "librarian", "drowned_maid")
    fanfare = in_room(mix(bang(.7), after(.3, .6 * chimes(.11, .9, 440, 587, 740, 880))), .5, .4)
    # The bang is as the view breaks the boss apart, and the thud as it has risen.
    last_words = {f"creature_beaten.{boss}": mix(cries()[f"creature_aimed.{boss}"],
                                                 after(.6, fanfare)) for boss in bosses}
    entrances = {f"creature_woke.{boss}": in_room(mix(
        .5 * whoosh(.4, 150, 700), after(.4, mix(thud(55, .45), .6 * ring(1.1, 110, BELL),
                                                 cries()[f"creature_aimed.{boss}"]))), .5, .4)
                 for boss in bosses}
    return entrances | last_words | landings() | {
        "chair_burst": in_room(mix(
            thud(75, .3), struck(noise(.2, 300, 6000)), .5 * whoosh(.3, 700, 2600),
            after(.04, .7 * clatter(.45, 18, knock, 500, 1900))), .35, .4),
        "chair_shattered": mix(thud(110), struck(noise(.14, 600, 5000)),
                               .8 * clatter(.4, 14, knock, 300, 1100)),
        "player_hurt": mix(thud(90), struck(noise(.09, 500, 4000)),
                           after(.03, .8 * voice(.22, OH, 420, 380, 270))),
        "player_hurt.lodger": in_room(mix(thud(60, .4), struck(cluster(1, 587, 622, 831, 880)),
                                          .7 * voice(.6, EE, 700, 1000, 500, rasp=1)), .5, .6),
        "player_died": in_room(mix(thud(55, .5), after(.2, chimes(.26, 1, 587, 554, 440, 415)),
                                   after(1.3, ring(1.6, 73.4, BELL))), .8, .6),
        "candle_out": in_room(mix(struck(noise(.25, 300, 2500)),
                                  after(.1, .5 * shaped(cluster(1, 110, 117), 1, .5))), .4, .5),
        "relic_taken": in_room(chimes(.07, .9, 587, 740, 880, 1109, 1175, 1760), .5, .5),
        "area_regenerated": rearranging(),
        "area_regenerated.haunted": mix(rearranging(), after(.4, .35 * in_room(mix(
            voice(1.1, OO, 294, 440, 415, 277), .6 * voice(1.1, OO, 311, 466, 440, 294)), .6, .6))),
        "area_regenerated.furnished": mix(rearranging(),
                                          after(.7, .5 * chimes(.11, .8, 587, 740, 988, 880))),
        "area_regenerated.trap": mix(rearranging(), after(.4, .4 * in_turn(
            .09, *(click(p) for p in (700, 760, 820, 890, 960)), 2 * clank(190)))),
        "lodger_trapped": in_room(mix(
            thud(55, .4), in_turn(.13, clank(260), clank(196)),
            after(.25, .7 * band(voice(1.1, AH, 70, 110, 98, 52, rasp=1), 50, 900)),
            after(.8, .6 * in_turn(.22, thud(80), .8 * thud(76), .6 * thud(72)))), .6, .5),
        "creature_woke.lodger": after(.3, in_room(mix(
            ring(2, 73.4, BELL), .7 * shaped(cluster(2, 147, 156, 208, 311), .4, 1, .6),
            after(.7, .6 * breath(1.3, AH))), .8, .7)),
        "creature_struck.pyrotechnist": bang(.6),
        "creature_blew_up": mix(bang(.8), after(.06, .5 * clatter(.5, 12, knock, 200, 700))),
        "creature_struck.gramophone": on_record(mix(
            struck(noise(.2, 300, 6000)), .6 * struck(cluster(.5, 587, 831)),
            after(.04, .7 * clatter(.45, 18, knock, 500, 1900)))),
        "boss_unlocked": in_room(mix(in_turn(.08, click(1300), click(1000), 1.5 * clank(294)),
                                     after(.25, .6 * jingle(.45)),
                                     after(.3, .5 * chimes(.09, .6, 587, 880))), .35, .4),
        "last_fight_began": in_room(mix(
            thud(50, .5), in_turn(.36, *(ring(1.6, p, BELL) for p in (110, 147, 175, 208))),
            .6 * shaped(cluster(2.4, 73.4, 147, 208, 294, 311), .2, .4, .7, 1),
            after(1.2, .7 * voice(1.2, AH, 55, 78, 73, 49, rasp=1))), .9, .6),
        "lodger_shut_in": in_room(mix(
            .4 * whoosh(.16, 300, 900), after(.14, mix(
                1.3 * slam(52), .5 * ring(1.8, 73.4, BELL),
                .5 * shaped(noise(1.6, 35, 200), 1, .7, .4, .2),
                in_turn(.19, *(.7 ** far * band(slam(pitch), 40, 2400 / (1 + far))
                               for far, pitch in enumerate((58, 74, 66, 88, 79)))),
                after(.3, .12 * clatter(.9, 12, tinkle, 1800, 3800))))), 1, .7),
        "boss_enraged": in_room(mix(voice(.8, AH, 90, 140, 150, 100, rasp=.8),
                                    struck(cluster(.9, 147, 208, 294)), thud(70)), .4, .4),
        "launch": mix(.3 * shaped(noise(.3, 3500, 8000), 1, 1), after(.2, .6 * thud(70, .3)),
                      after(.2, whoosh(1.1, 250, 900, 2000)),
                      after(.3, .12 * chirp(1, 900, 1900, 2500))),
        "crash": in_room(bang(1), .4, .4),
        "arrival": mix(.6 * bang(.5), after(.1, chimes(.1, .8, 587, 740, 880, 1175, 1480))),
        "game_won": in_room(in_turn(.16, *(ring(1.5, p, BELL) for p in
                                           (587, 554, 494, 440, 392, 370, 330, 294))), .6, .5),
    }


def by_loudness() -> dict[int, Effects]:
    """In decibels below full scale, over an effect's loudest fifth of a second."""
    return {-35: faint(), -28: soft(), -24: plain(), -20: loud()}
