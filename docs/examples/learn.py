"""Learn to play by evolution: python docs/examples/learn.py [SECONDS]

A policy is one matrix, from a few features to a score for each action. Try many at random, keep
the best few, and try them again beside changed copies.
"""

import sys
import time

import gymnasium
import numpy as np

POLICIES, KEPT = 40, 8
TRAINING_SEEDS, TEST_SEEDS = range(1000), range(1000, 1020)

env = gymnasium.make("breakout.gym:ArcadeBreakout-v1", obs_type="vector", reward="bricks")
shape = env.action_space.n, 5
random = np.random.default_rng(0)


def score(choose, seed, steps):
    (observation, _), total = env.reset(seed=seed), 0.0
    for _ in range(steps):
        observation, reward, terminated, truncated, _ = env.step(choose(observation))
        total += reward
        if terminated or truncated:
            break
    return total


def features(observation):
    paddle_x, (ball_x, ball_y, ball_vx, _, held) = observation[0], observation[6:11].tolist()
    return np.array([10 * (ball_x - paddle_x), ball_y, ball_vx, 3 * held, 1])


def policy(weights):
    return lambda observation: (weights @ features(observation)).argmax()


def train(seconds):
    best, end = random.normal(0, 1, (KEPT, *shape)), time.process_time() + seconds
    while time.process_time() < end:
        # Weights that only grew would soon be too large for a change to matter.
        children = 0.8 * random.choice(best, POLICIES - KEPT)
        tries = np.concatenate([best, random.normal(children, 1)])
        seed = int(random.choice(TRAINING_SEEDS))
        scores = [score(policy(weights), seed, steps=500) for weights in tries]
        best = tries[np.argsort(scores)[-KEPT:]]
    return best[-1]


if __name__ == "__main__":
    learned = policy(train(float(sys.argv[1]) if sys.argv[1:] else 30))
    for name, choose in (("random", lambda _: random.integers(shape[0])), ("learned", learned)):
        bricks = np.mean([score(choose, seed, steps=3000) for seed in TEST_SEEDS])
        print(f"{name}: {bricks:.0f} bricks")
