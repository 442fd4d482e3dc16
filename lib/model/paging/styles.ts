// One line for each paging style, exported under the name that the model stores as its `style`.
export { cursor } from './cursor';
export { none } from './none';
export { offset } from './offset';
export { page } from './page';
