"""Prints the quality of a k-means and a gradient-boosting fit on seeded data."""

import numpy as np
from sklearn.cluster import KMeans
from sklearn.ensemble import HistGradientBoostingClassifier

random = np.random.RandomState(0)
centres = random.randn(8, 16) * 6
x = centres[random.randint(8, size=40000)] + random.randn(40000, 16)
clusters = KMeans(8, n_init=2, random_state=0).fit(x)
y = x[:, 0] * x[:, 1] + x[:, 2] > 0
classifier = HistGradientBoostingClassifier(max_iter=30, early_stopping=False, random_state=0).fit(x, y)
print(f"{clusters.inertia_:.5g} {classifier.score(x, y):.3f}")
