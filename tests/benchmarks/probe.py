"""The programs that the window benchmark starts: the game, watched from inside, and baselines.

Each prints a line when its first frame is on the screen. Nothing is imported before it is needed,
so that a launch costs what it really does.
"""

import sys

SIZE = (1920, 1080)
LIFETIME = 300
"""Seconds after which a probe stops by itself."""


def bare_loop():
    import pygame

    pygame.display.init()
    window = pygame.Window("Bare", SIZE)
    window.get_surface().fill("darkgreen")
    window.flip()
    print("up", flush=True)
    clock = pygame.Clock()
    for _ in range(60 * LIFETIME):
        if any(event.type == pygame.QUIT for event in pygame.event.get()):
            return
        clock.tick(60)


def bare_gui():
    import pygame
    import pygame_gui

    pygame.init()
    screen = pygame.display.set_mode(SIZE)
    manager = pygame_gui.UIManager(SIZE)
    pygame_gui.elements.UIButton(pygame.Rect(20, 20, 200, 60), "Play", manager)
    manager.update(0)
    manager.draw_ui(screen)
    pygame.display.flip()
    print("up", flush=True)


def game(*words):
    """Also prints, for each line on standard input, how long that key took to change the screen."""
    import threading
    import time

    import main

    main._prepare_process()
    import pygame

    from game.shell.window import Window

    present, waiting = Window.present, ["up"]

    def watched(window):
        present(window)
        if waiting:
            since = waiting.pop()
            print(since if since == "up" else time.perf_counter() - since, flush=True)

    def press_keys():
        for name in map(str.strip, sys.stdin):
            key = {"key": pygame.key.key_code(name), "scancode": 0, "mod": 0, "unicode": ""}
            waiting[:] = [time.perf_counter()]
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key))
            pygame.event.post(pygame.Event(pygame.KEYUP, key))
        pygame.event.post(pygame.Event(pygame.QUIT))

    Window.present = watched
    threading.Thread(target=press_keys, daemon=True).start()
    main.main([*words, "--window", "{}x{}".format(*SIZE)])


def game_noting_results(note, *words):
    """Adds a line to the file `note` each time that the results open."""
    from pathlib import Path

    import main

    main._prepare_process()
    from scenes.router import Router

    results = Router.results

    def noted(router, channel):
        results(router, channel)
        with Path(note).open("a", encoding="utf-8") as file:
            print("results", file=file)

    Router.results = noted
    game(*words)


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
