"""Whether a text entails a claim: matching, features, the neural reader and the SVM."""
