"""The window, the loop, the scene stack, input and focus. It knows nothing of blackjack."""
