const corners = (slot: (corner: string) => string) => ['rl', 'rr', 'fl', 'fr'].map(slot).join(' ');
const keys = (names: string) =>
  names
    .split(/\s+/)
    .map((key) => `","${key}":"`)
    .join('');

/**
 * Text that deflate may refer to, so that common words cost a link two bytes each.
 * It is part of link format 1: one changed character would make every released link unreadable.
 */
export const LINK_DICTIONARY = [
  keys(`rack rack/tent rack/light_bar rack/load snorkel bed bed_load steps grille front_bumper/winch
    front_bumper/lamps rear_bumper/spare hitch hitch/trailer hitch/trailer/cargo hitch/trailer/ramps hitch/trailer/front
    front_bumper/spot_lamps hood/lamp_pod mud_flaps tailgate tailgate/wing rear_cabin drivetrain drivetrain/exhaust
    drivetrain/gearbox drivetrain/engine/turbo/intake drivetrain/motor/inverter drivetrain/motor/battery lens
    driver driver/head driver/righthand driver/lefthand cage dashboard dashboard/steering_wheel seat seat/harness
    seat_passenger seat_passenger/harness differential gearbox exhaust engine engine/intake engine/turbo
    engine/turbo/intake suspension headlights taillights wing roof door_l door_l/mirror door_r door_r/mirror skirts
    fenders hood rear_bumper rear_bumper/diffuser front_bumper front_bumper/splitter`),
  keys(corners((corner) => `brake_${corner}`)),
  keys(corners((corner) => `wheel_${corner}/spacer`)),
  keys(corners((corner) => `wheel_${corner}/tyre`)),
  keys(corners((corner) => `wheel_${corner}`)),
  '":false,"},"vars":{"rideFrontMm":-,"rideRearMm":-,"camberFrontDeg":-,"camberRearDeg":-,"windowTint":',
  ',"finalDrive":,"boostBar":,"pose":"","plate":"},"carried":{"},"paints":{"suit":{"accent":{"stripes":{',
  '"upholstery":{"colour":"#","finish":"matte"},"calipers":{"colour":"#","finish":"gloss"},',
  '"wheels":{"colour":"#","finish":"pearl"},"body":{"colour":"#","finish":"metallic"}}}',
  '{"catalog":"garage","vehicle":"","config":{"',
].join('');
