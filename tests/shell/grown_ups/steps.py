import pygame

from scripts.driver import post


def tap(game, *keys, by="mouse"):
    for key in keys:
        game.wait(0.5)
        game.until(lambda: not game.stack.busy)
        getattr(game, by).tap(key)
    game.frame()


def type_in(game, text):
    """As the system does: only while the game has asked for text."""
    game.frame()
    for char in text if game.top.text_field else "":
        post(pygame.TEXTINPUT, text=char)
        game.frame()


def overhear(game):
    said = []
    game.app.kit.sound.say = lambda *sentences, **how: said.extend(sentences)
    return said


def written(game, look, size=(300, 230)):
    return game.app.kit.sprites.paint(look, size).writings
