import shutil
import sys

import pandas as pd

from lvq_nb.output import text_table

from . import kernel

if not shutil.which("Rscript"):
    sys.exit("The benchmark needs R and its class package. On Debian: apt-get install r-cran-class")
print(text_table(pd.DataFrame(kernel.run())))
