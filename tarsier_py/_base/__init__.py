"""What every part may use: errors, geometry, extras, images, weights, hosts and secrets."""
