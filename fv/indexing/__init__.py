"""What `fv.validation.index` is made of: the stored records, their analysis, updates and snapshots."""
