import { Heart } from "../art/Heart";
import { t } from "../language";
import { Track, type TrackProps } from "./Track";

export function HeartTrack(props: TrackProps) {
  return <Track name={t`Hearts`} gain={t`Regain a heart`} lose={t`Lose a heart`} Token={Heart} {...props} />;
}
