# Text for the filter `passage`. <name> is one of its arguments, {a|b} is either, and {2-9} is a number between the two.
appliance-safety: |
  ---
  ## Safety
  Read all of this before using the <model>, and keep it for whoever has it after you.

  - Use it indoors only, on a firm and level surface, with the supply that is marked on its plate.
  - Do not use it if the lead or the plug is damaged, or after it has been dropped.
  - Pull out the plug before cleaning or moving it, and never with wet hands.
  - Do not open the case. There is nothing inside that you can mend.
  - Children under eight should be kept away from it, and older ones shown how to use it.
  - Keep the packaging away from babies and animals.

  ## Guarantee
  The <model> is guaranteed against faulty parts and workmanship for {two|three} years from the day that you bought it. We will repair or replace it, as we choose. You will need your receipt and the serial number, which is on the plate. The guarantee does not cover parts that wear out, accidents, or repairs by anybody else, and it adds to your legal rights.

  ## At the end of its life
  Do not put the <model> in the household bin. Take it to a recycling centre, or to the shop where you buy its replacement.

dehumidifier: |
  ## Controls
  | Button | What it does |
  |---|---|
  | Power | Starts and stops. The fan runs on for a minute to dry the coil |
  | Humidity | Sets the target, from 35% to 80% in steps of five |
  | Laundry | Runs at full speed for six hours, whatever the humidity |
  | Timer | Stops after one to twelve hours |
  | Night | Slows the fan and dims the display |

  ## Getting the best from it
  A target of 50 to 55% suits most homes and is low enough to stop mould. Close the windows, and leave inside doors open if you want to dry more than one room. In a damp house it may run without a break for the first two weeks, while the walls and furniture give up their water. It collects much less in a cold room, and should not be used below five degrees.

  ## Emptying and draining
  Slide the tank out with both hands, pour it away and push it back until it clicks. Do not take out the float. The water is not fit to drink. To drain it continuously, pull the bung at the back and fit a 12 mm hose that runs downhill all the way.

  ## Cleaning and storing
  Wipe the case with a damp cloth. Wash the tank once a month in warm soapy water. Let the filter dry away from heat before putting it back. Before storing, empty the tank, wait a day and empty it again.

  ## If something seems wrong
  | What you notice | Likely cause | What to do |
  |---|---|---|
  | It does not start | The tank is not fully home | Take it out and refit it |
  | The fan runs but no water collects | The air is already drier than the target | Lower the target |
  | It pauses every half hour | It is defrosting | Nothing. Warm the room if you can |
  | The air that comes out is warm | This is normal | Nothing |
  | It rattles | The floor is uneven, or the filter is blocked | Move it, or clean the filter |
  | E1 or E2 shows | A sensor has failed | Unplug it and ring us |

  ## Specification
  Extraction 12 litres a day at 30 degrees and 80% humidity. Tank 2.5 litres. Power 165 W. Noise 38 dB at one metre. Weight 10.4 kg. Refrigerant R290, 45 g, which is flammable: do not pierce the pipes, or keep the unit in a room smaller than four square metres.

label-printer: |
  ## Labels
  The printer uses no ink. It needs direct thermal labels, from 40 to 108 mm wide, on a roll or folded in a stack. To tell whether a label is thermal, scratch it with a fingernail: a grey line should appear. Keep spare labels cool and out of the sun. Measure the gap again whenever you change to another size.

  ## Connecting
  Plug in the power supply first and the USB lead second, straight into the computer and not through a hub. On Linux and macOS, add it in the printer settings and choose the LP-420 driver. Print the self-test by holding FEED while you switch on.

  ## Settings
  | Setting | Range | Usual |
  |---|---|---|
  | Darkness | 1 to 15 | 8 |
  | Speed | 50 to 150 mm a second | 100 |
  | Media | Gap, black mark or continuous | Gap |
  | Offset | Up to 5 mm each way | 0 |

  Barcodes scan best when printed slowly. Too much darkness makes the bars spread and wears the head.

  ## If something seems wrong
  | What you notice | What to do |
  |---|---|
  | The labels come out blank | Turn the roll over, and check that it is thermal |
  | It skips labels, or stops between two | Measure the gap again |
  | The print is tiny or sideways | Choose the right paper size in the print dialogue |
  | A white line runs down every label | Clean the head. If it stays, the head is worn |
  | The print drifts to one side | Close the guides until they just touch the labels |
  | The light blinks red | The labels have run out, or the head is too hot |

  To clear a jam, switch off, open the cover and let the head cool. Peel the label off the roller by hand. Never use a blade.

soil-logger: |
  ## Choosing a place
  Pick level ground that is typical of the plot, at least a metre from a wall, a tree or a path. In stony or dry soil make a pilot slot with the steel blade, and never hammer the logger itself. Air gaps along the probe make the soil seem drier than it is, so firm the surface around it and disregard the first week. Where there is stock, use a cage that does not shade the shield.

  ## Modes
  | Mode | Records | Battery |
  |---|---|---|
  | Daily summary | Mean, least and greatest of 96 readings | About eight years |
  | Hourly | Each reading on the hour | About six years |
  | Burst | Every minute, for calibration | About four months |

  The clock is set by the reader, keeps universal time, and drifts by up to a minute a month.

  ---
  ## Calibration
  Water content is worked out from the time that a pulse takes to travel along the probe. The factory curve is for a mineral loam. For peat, clay or saline soil, take at least six cores across the range from dry to saturated, weigh them before and after drying, and fit your own. Readings from frozen soil mean nothing, since ice looks like air to the probe.

  To compare loggers, stand them together in a bucket of stirred water for an hour. Any that differs from the rest by more than half a degree should come back to us.

  ## Care
  Wash off soil with water and a soft brush. Do not use solvents. Look over the seal in the cap each season and smear it with silicone grease. The battery is sealed in, and is replaced at the factory. It contains lithium, so tell the carrier when you send one back.

  ## Specification
  | | |
  |---|---|
  | Temperature | -40 to 60 degrees, within 0.3 |
  | Water content | 0 to 100% by volume, within 3 after calibration |
  | Length and weight | 290 mm, 108 g |
  | Sealing | One metre of water for thirty days |
  | Guarantee | Two years, not including damage by animals or mowers |
