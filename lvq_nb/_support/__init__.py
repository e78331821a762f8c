"""What any program needs: checks, compilation, threads and safe output. None of it is public."""
