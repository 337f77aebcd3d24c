"""Reward-labelled pools of candidates, the reranker that learns from them, and its evaluation."""
