export interface Effect { id: string }
