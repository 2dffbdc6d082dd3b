"""The ladders of challenges, and playing one."""
