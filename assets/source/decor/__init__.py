"""What furnishes the rooms: furniture, fixtures, rugs and windows."""
