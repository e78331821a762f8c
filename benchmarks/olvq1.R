# Times class::olvq1. Usage: Rscript olvq1.R FOLDER ROWS TERMS VECTORS STEPS REPEATS
# FOLDER holds column-major doubles. Prints the median seconds, and writes the order and the result.
library(class)
given <- commandArgs(TRUE)
size <- setNames(as.list(as.integer(given[-1])), c("rows", "terms", "vectors", "steps", "repeats"))
read <- function(name, n) readBin(file.path(given[1], name), "double", n)
write <- function(name, values) writeBin(as.double(values), file.path(given[1], name))

X <- matrix(read("X", size$rows * size$terms), size$rows)
y <- factor(read("y", size$rows))
start <- list(x = matrix(read("start", size$vectors * size$terms), size$vectors),
              cl = factor(read("labels", size$vectors), levels(y)))

seconds <- numeric(size$repeats)
for (run in seq_along(seconds)) {
  set.seed(1)
  began <- Sys.time()
  trained <- olvq1(X, y, start, niter = size$steps, alpha = 0.3)
  seconds[run] <- as.double(Sys.time() - began, units = "secs")
}
set.seed(1)  # olvq1 draws its order first, so the same seed gives it back.
write("order", sample(size$rows, size$steps, replace = TRUE) - 1)
write("final", trained$x)
cat(median(seconds))
