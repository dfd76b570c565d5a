import { nameTest } from '../../core/index.ts';

const SETTING =
  /^(model|engine|provider|llm) (name|id|type|path)$|\b(api ?key|secret|password|(access|auth|api|bot|refresh) token|credentials|base url|api (base|url|version|type)|temperature|top [pk]|timeout|(max|total|prompt|completion|input|output|cached|num|n) (new |output )?tokens|token (count|usage|limit)|usage( metadata)?|cost|latency|elapsed|duration|timestamp|(created|updated) at|finish reason|stop reason|headers|is ?a?tty|logger|abort (signal|controller))$/;

/** A variable or parameter that holds a setting or a measure of a call, and none of its content. */
export const isSetting = nameTest(new RegExp(`${SETTING.source}|^\\w+ (id|uuid|count|idx|index)$`));

/** The same for a field or a keyword, where shorter names are clear enough. */
export const isMetadata = nameTest(
  new RegExp(
    `${SETTING.source}|(^| )(id|uuid|count)$|^(model|engine|provider|role|length|size|created|signal|seed|verbose|debug|device|encoding)$`,
  ),
);
