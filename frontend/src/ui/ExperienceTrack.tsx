import { ExperienceMark } from "../art/ExperienceMark";
import { t } from "../language";
import { Track, type TrackProps } from "./Track";

export function ExperienceTrack(props: TrackProps) {
  return (
    <Track
      name={t`Experience`}
      gain={t`Mark experience`}
      lose={t`Erase experience`}
      Token={ExperienceMark}
      {...props}
    />
  );
}
