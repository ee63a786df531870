from sounds.cues import TAKES_FOLDER
from sounds.synthesis.recipes import write_takes

write_takes(TAKES_FOLDER)
