"""What every screen is handed."""

from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from datetime import date

from game.captions import NO_CASH_VALUE as NO_CASH_VALUE
from game.shell.app import App
from game.speech.keys import IS_OFF, IS_ON
from game.speech.queue import SpeechQueue
from game.speech.screen_readers import is_screen_reader_running
from game.speech.voice import Voice
from game.store.preferences import Preferences
from game.store.store import Store
from scenes.navigator import Navigator
from sounds.mixer import Mixer
from sprites.cache import clear_caches
from sprites.card_backs import with_back
from sprites.look import Look
from sprites.themes import THEMES


@dataclass
class Services:
    app: App
    store: Store
    mixer: Mixer
    navigator: Navigator
    worker: Executor = field(default_factory=lambda: ThreadPoolExecutor(1, "worker"))
    """For calculations, so that no frame waits for one."""
    today: Callable[[], date] = date.today

    def __post_init__(self) -> None:
        self.reminder: str | None = None
        """It stays at the top of whichever screen is showing."""
        self.speech = SpeechQueue(lambda: self.app.now)
        self._has_screen_reader: Future[bool] | None = None
        self._look: Look | None = None
        self._look_asked: object = None
        self._apply()

    @property
    def preferences(self) -> Preferences:
        return self.store.preferences.current

    def change(self, **values: object) -> None:
        """Change preferences. They are kept, and apply at once to every open screen."""
        before = self.look(self.app.stack.size)
        self.store.preferences.change(**values)
        self._apply()
        if "fullscreen" in values:
            self.app.window.set_fullscreen(self.preferences.fullscreen)
        has_new_look = self.look(self.app.stack.size) is not before
        for scene in self.app.stack:
            scene.invalidate()
            if has_new_look:
                scene.size = (0, 0)  # so the stack lays it out again when it next shows
        self.app.stack.resize(self.app.stack.size)

    def use_voice(self, open_voice: Callable[[], Voice]) -> None:
        """Until it is given one, the game cannot speak."""
        self.speech.use(open_voice)
        self.change()

    def look_for_screen_reader(self) -> None:
        """Until the player has chosen, one that is running turns speech on for this run."""
        if self.preferences.speech is None:
            self._has_screen_reader = self.worker.submit(is_screen_reader_running)

    def follow_screen_reader(self) -> None:
        """Act on the answer, once there is one."""
        if (answer := self._has_screen_reader) and answer.done():
            self._has_screen_reader = None
            if answer.result() and self.preferences.speech is None:
                self.store.preferences.override(speech=True)
                self.change()

    def remind(self, reminder: str | None) -> None:
        if reminder != self.reminder:
            self.reminder = reminder
            for scene in self.app.stack:
                scene.invalidate()

    def look(self, size: tuple[int, int]) -> Look:
        """The look for a window of this many pixels: the same object until something changes."""
        preferences = self.preferences
        asked = preferences, size, self.app.window.density
        if self._look and asked == self._look_asked:
            return self._look
        self._look_asked = asked
        theme = THEMES.get(preferences.theme) or THEMES[Preferences().theme]
        theme = with_back(theme, preferences.card_back)
        look = Look(theme, size, preferences.text_size.scale, self.app.window.density)
        if self._look is None or look != self._look:
            clear_caches()
            self._look = look
        return self._look

    def _apply(self) -> None:
        self.mixer.set_volume(self.preferences.volume, self.preferences.muted)
        self.app.presenter.fades = not self.preferences.reduced_motion
        self.speech.words_a_minute = self.preferences.speech_pace.words_a_minute
        if self.preferences.speech:
            self.speech.turn_on(IS_ON)
        else:
            self.speech.turn_off(IS_OFF)
