/** Steps down a selection and its answer. A step can be a type condition, as in `... on Post`. */
export type Path = string[];

/** A position in an operation's variables. It starts with an argument's name; numbers index lists. */
export type Place = (string | number)[];

/** `filter.title` */
export function dotted(place: Place): string {
  return place.join('.');
}
